import json
from textwrap import indent

import pytest
from helpers import SUM, block

from judge.model.errors import UserError

BOARD = "function: {name: solve, params: {board: 'char[][]'}, mutates: board}"
CLEAN = block("""
    - name: a
      input: |
        1 2
      output: |
        3
""")


def faults(practice):
    with pytest.raises(UserError) as caught:
        practice.cases()
    return [(f.place.line, f.place.column, f"{f.cause}; {f.fix}") for f in caught.value.faults]


@pytest.mark.parametrize(
    "text", ["010", "1.10", "1:30", "1_000", "NO", "on", "null", "2024-13-45", "~"]
)
def test_stdin_text_stays_as_typed(practice, text):
    cases = f"""
        - input: {text}
          output: {text}  # a comment
    """
    (case,) = practice.problem(cases=cases).cases()
    assert (case.input, case.answer) == (f"{text}\n", f"{text}\n")


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        ("string", "null", "null"),
        ("string", '"null"', "null"),
        ("string", "NO", "NO"),
        ("string", "010", "010"),
        ("string", '""', ""),
        ("bool", "true", True),
        ("int", '"1"', 1),
        ("int", "010", 10),
        ("double", "2", 2.0),
        ("long", "9" * 30, int("9" * 30)),
        ("TreeNode", "[1, null, 2, null]", [1, None, 2]),
        ("ListNode", "null", []),
        ("string[]", "[NO, 1.10, null]", ["NO", "1.10", "null"]),
    ],
)
def test_function_values_follow_the_declared_type(practice, kind, typed, value):
    definition = f"function: {{name: f, params: {{x: '{kind}'}}, returns: '{kind}'}}"
    cases = f"""
        - input:
            x: {typed}
          output: {typed}
    """
    (case,) = practice.problem(definition, cases).cases()
    assert repr((json.loads(case.input), json.loads(case.answer))) == repr(([value], value))


def test_the_four_ways_to_type_a_board_agree(practice):
    cases = """
        - input: {board: [[X, X], [X, O]]}
          output: [[X, X], [X, O]]
        - input: board = [["X","X"],["X","O"]]
          output: [["X","X"],["X","O"]]
        - input: |
            [["X","X"],["X","O"]]
          output: [XX, XO]
        - input:
            board: |
              X X
              X O
          output: |
            XX
            XO
    """
    board = '[["X","X"],["X","O"]]'
    read = [(case.input, case.answer) for case in practice.problem(BOARD, cases).cases()]
    assert read == [(f"[{board}]", board)] * 4


@pytest.mark.parametrize(
    "typed", ["*10", "*??", "#..#", "&a 1", "! 1", "a\n    b", ">\n    a\n    b", "Case #1", "a: b"]
)
def test_text_that_yaml_would_change_is_refused(practice, typed):
    cases = block("""
        - output: 1
          input: {typed}
    """).format(typed=typed)
    ((line, column, said),) = faults(practice.problem(cases=cases))
    assert (line, column) == (2, 15 if typed.startswith("Case") else 10)
    assert "|" in said


def test_every_fault_of_a_file_is_reported_at_once(practice):
    cases = block("""
        - name: a
          input: *??
          output: *10
        - name: a
          input: 1
          input: 2
          output: 1
        - input: 1
          ouput: 2
        - input: 1
        \toutput: 2
        - input: 1
    """)
    found = faults(practice.problem(cases=cases))
    places = [(line, column) for line, column, _ in found]
    assert places == [(2, 10), (3, 11), (4, 3), (6, 3), (9, 3), (11, 1), (12, 3)]
    words = "quote", "quote", "another case", "twice", "did you mean output?", "tab", "no output"
    assert all(word in said for word, (_, _, said) in zip(words, found, strict=True))
    assert practice.error("run").startswith("problems/p/cases.yaml:2:10: ")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.rstrip().encode(),
        f"---\n# note\n{CLEAN}...\n".encode(),
        CLEAN.replace("input", "Input").replace("output", "expected").encode(),
    ],
)
def test_the_way_a_file_is_saved_changes_nothing(practice, saved):
    (case,) = practice.problem(cases=saved).cases()
    assert (case.name, case.input, case.answer) == ("a", "1 2\n", "3\n")


FUNCTION_AND_DESIGN = """
    function: {name: f}
    design: C
"""


@pytest.mark.parametrize(
    ("definition", "expected"),
    [
        ("tolerance: 1e6", "did you mean 1e-6?"),
        ("limits: {time: fast}", "2s or 500ms"),
        ("limits: {memory: -3}", "256MB"),
        ("chekcer: lines", "did you mean checker?"),
        ("checker: token", "did you mean tokens?"),
        ("reference: rihgt.py", "did you mean right.py?"),
        ("function: {params: {a: integr}}", "unknown type"),
        ("function: {params: {a: int}, mutates: b}", "not a parameter"),
        pytest.param(FUNCTION_AND_DESIGN, "cannot go with", id="function and design"),
        ("files: {input: ../x}", "plain file name"),
        ("- a", "must be a mapping"),
        ("title: " + "[" * 5000, "nested more than"),
        (b"title: caf\xe9", "save it as UTF-8"),
    ],
)
def test_a_wrong_problem_file(practice, definition, expected):
    with pytest.raises(UserError, match=r"problem\.yaml:\d+:\d+: ") as caught:
        practice.problem(definition, solutions={"right.py": SUM}).load()
    assert expected in str(caught.value)


def test_limits_in_every_spelling(practice):
    limits = practice.problem("limits: {time: 500 ms, memory: 1GB, output: 2}").load().limits
    assert (limits.time, limits.memory, limits.output) == (0.5, 1 << 30, 2 << 20)


def test_nothing_to_compare_is_an_error(practice):
    practice.problem(solutions={"a.py": SUM})
    assert "no case has 'zzz'" in practice.error("run", "-k", "zzz")
    assert "did you mean a.py?" in practice.error("run", "p", "-s", "aa.py")
    assert "there is no problem" in practice.error("run", "nothing")
    practice.write("problems/p/cases.yaml", "# nothing yet\n")
    assert "has no cases" in practice.error("run")


def test_an_enormous_file_is_refused_unread(practice):
    with practice.problem().write("cases/p/big.yaml", "").open("wb") as file:
        file.truncate(65 << 20)
    assert "over the limit of 64 MB" in faults(practice)[0][2]


def test_plain_pairs_are_cases_in_natural_order(practice):
    for name, text in {"10.in": "b", "10.ans": "B", "2.in": "a\r\n", "2.out": "A"}.items():
        practice.write(f"cases/p/{name}", text.encode())
    read = [(case.name, case.input, case.answer) for case in practice.problem(cases="").cases()]
    assert read == [("2", "a\n", "A"), ("10", "b", "B")]
    practice.write("cases/p/3.out", "x")
    assert "no input" in faults(practice)[0][2]


FROM_A_WEB_PAGE = {
    "full-width colon": """
        - input：1
          output：2
    """,
    "no-break space": """
        - input:\xa01
          output: 2
    """,
    "Markdown fence": """
        ```yaml
        - {input: 1, output: 2}
        ```
    """,
}


@pytest.mark.parametrize("words", FROM_A_WEB_PAGE)
def test_text_from_a_web_page_is_named_as_such(practice, words):
    cases = block(FROM_A_WEB_PAGE[words])
    assert any(words in said for _, _, said in faults(practice.problem(cases=cases)))


@pytest.mark.parametrize("rows", [["#.#", "###"], ["..#", "#.."], ["#..", "..#"]])
def test_rows_that_look_like_comments_are_not_dropped(practice, rows):
    cases = block("""
        - input:
        {rows}
          output: 1
          #why: off
    """).format(rows=indent("\n".join(rows), "    "))
    ((line, _, said),) = faults(practice.problem(cases=cases))
    assert rows[line - 2].startswith("#")
    assert "|" in said
