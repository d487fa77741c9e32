"""Properties of our own readers and writers."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import Practice
from hypothesis import given
from hypothesis import strategies as st

from judge.formats.literals import LiteralError, parse_arguments, parse_value
from judge.model.case import Case
from judge.model.errors import UserError
from judge.model.signature import ValueType, to_json
from judge.styles.function import Function
from judge.workspace.problem_writer import dump_problem
from judge.workspace.saving import dump_cases

AWKWARD = st.text(st.sampled_from(list(" \t\n\r#|>-:*&!\"'\\[]{},a1\x85\u2028\ufeff\x00中😀")))
TEXT = st.one_of(st.text(), AWKWARD, AWKWARD.map(lambda text: text + "\n"))
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | TEXT,
    st.lists,
    max_leaves=8,
)
CHARACTER = st.sampled_from(list("XO #[\"'|1\t中"))
TYPED = {
    "string": TEXT,
    "string[]": st.lists(TEXT, max_size=3),
    "char": CHARACTER,
    "char[][]": st.lists(st.lists(CHARACTER, max_size=3), max_size=3),
    "double[]": st.lists(st.floats(allow_nan=False, allow_infinity=False), max_size=3),
    "long[][]": st.lists(st.lists(st.integers(), max_size=3), max_size=3),
    "any": VALUES,
}


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return Practice(tmp_path_factory.mktemp("round-trips"))


def read_back(scratch, definition, case):
    problem = scratch.problem(definition, "").load()
    scratch.write(
        "problems/p/cases.yaml", dump_cases(problem, [case, replace(case, name="z")]).encode()
    )
    first, second = scratch.cases()
    assert (first.input, first.answer) == (second.input, second.answer)
    return first.input, first.answer


@given(given_text=TEXT, answer=TEXT)
def test_stdin_cases_read_back_byte_for_byte(scratch, given_text, answer):
    assert read_back(scratch, "", Case("a", given_text, answer)) == (given_text, answer)


@pytest.mark.parametrize("kind", TYPED)
@given(data=st.data())
def test_function_cases_read_back(scratch, kind, data):
    value = data.draw(TYPED[kind])
    definition = f"function: {{params: {{x: '{kind}'}}, returns: '{kind}'}}"
    case = Case("a", to_json([value]), to_json(value))
    assert read_back(scratch, definition, case) == (case.input, case.answer)


@given(title=TEXT.map(str.strip).filter(bool), note=TEXT)
def test_problem_files_read_back(scratch, title, note):
    function = Function("f", {"a": ValueType("int", 2)}, mutates="a")
    problem = replace(scratch.problem().load(), title=title, style=function, tolerance=1e-9)
    scratch.write("problems/p/problem.yaml", dump_problem(problem, [note]).encode())
    assert scratch.load() == problem


@given(st.lists(VALUES, min_size=1, max_size=3))
def test_example_text_reads_as_json_does(values):
    named = ", ".join(f"v{n} = {json.dumps(value)}" for n, value in enumerate(values))
    assert [value for _, value in parse_arguments(named)] == values
    assert parse_value(json.dumps(values, indent=1)) == values


@given(TEXT)
def test_any_text_is_a_value_or_a_located_error(text):
    try:
        assert isinstance(parse_arguments(text), list)
    except LiteralError as error:
        assert error.row <= text.count("\n")


PIECES = [
    "- ",
    "  ",
    "\n",
    "input:",
    "output:",
    "name:",
    " |",
    " >",
    " *a",
    "[",
    "{",
    "'",
    '"',
    "\t",
    " 1",
    "#",
    "? ",
    "---",
]


@pytest.mark.parametrize("definition", ["", "function: {params: {a: 'int[]'}}", "design: C"])
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=16))
def test_any_case_file_is_read_or_refused_with_a_place(scratch, definition, pieces):
    scratch.problem(definition, "".join(pieces).encode())
    try:
        assert all(case.answer is not None for case in scratch.cases())
    except UserError as error:
        assert all(Path(f.place.path).name == "cases.yaml" and f.place.line for f in error.faults)
