"""Reads a problem's cases: cases.yaml, then everything under cases/<slug>/."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from judge.constraints.violation import Violation
from judge.formats.literals import LiteralError
from judge.formats.text import read_text
from judge.formats.yaml_nodes import Node
from judge.formats.yaml_reader import read_yaml
from judge.model.case import Case
from judge.model.errors import Faults, Place, UserError, clip
from judge.model.signature import WrongType
from judge.workspace.problem import Problem

KEYS = ("name", "why", "input", "generate", "output", "unchecked")
_YAML_SUFFIXES = (".yaml", ".yml")
_OPT_OUT = "correct it, or add `unchecked: true` to the case if that is on purpose"


def natural_order(path: Path) -> list[tuple[int, str]]:
    """Puts case2 before case10."""
    return [(int(n or 0), text) for n, text in re.findall(r"(\d*)(\D*)", path.as_posix())]


def read_cases(problem: Problem) -> list[Case]:
    """Reports every fault in every file together."""
    faults = Faults()
    found = sorted(problem.cases_folder.rglob("[!.]*"), key=natural_order)
    typed = [problem.folder / f"cases{suffix}" for suffix in _YAML_SUFFIXES]
    cases: dict[str, Case] = {}
    for path in [*filter(Path.exists, typed), *found]:
        with faults.gather():
            if path.suffix in _YAML_SUFFIXES:
                _add_all(cases, _read_yaml_cases(path, problem, faults), path, faults)
            elif path.suffix == ".in":
                _add_all(cases, [_read_pair(path, problem)], path, faults)
            elif path.suffix in (".out", ".ans") and not path.with_suffix(".in").exists():
                fix = f"add {path.stem}.in, or remove this file"
                raise UserError("this answer has no input", fix, Place(path))
    faults.raise_any()
    return list(cases.values())


def _add_all(cases: dict[str, Case], new: list[Case], path: Path, faults: Faults) -> None:
    for case in new:
        twin = cases.get(case.name)
        if twin and twin.place and twin.place.path != path:
            case = replace(case, name=f"{path.name}/{case.name}")
            twin = cases.get(case.name)
        if twin:
            cause = f"another case is named {clip(case.name)!r}, at {twin.place}"
            faults.add(UserError(cause, "rename one of them", case.place))
        cases.setdefault(case.name, case)


def _read_yaml_cases(path: Path, problem: Problem, faults: Faults) -> list[Case]:
    nodes = []
    for document in read_yaml(path, faults):
        if document.items is None:
            faults.add(document.error("this is not a list of cases", "start each case with `- `"))
        nodes += document.items or []
    cases = []
    for number, node in enumerate(nodes, 1):
        with faults.gather():
            cases.append(_read_case(node, f"{path.stem}-{number}", problem, faults))
    return cases


def _read_case(node: Node, name: str, problem: Problem, faults: Faults) -> Case:
    keys = node.keys("a case", KEYS, faults, expected="output", answer="output")
    # A misspelt key has been reported; do not also report the one that it stands for.
    spelled_right = len(keys) == len(node.pairs or ())
    text, answer, why, generate, unchecked = "", None, "", None, False
    with faults.gather():
        why = " ".join(keys["why"].text("why").split()) if "why" in keys else ""
        unchecked = "unchecked" in keys and keys["unchecked"].flag("unchecked")
    with faults.gather():
        if "input" in keys and "generate" in keys:
            raise keys["generate"].error("a case has `input` or `generate`, not both", "remove one")
        if "generate" in keys:
            name = generate = _read_call(keys["generate"])
        elif "input" in keys:
            text = _read_input(keys["input"], problem, unchecked)
        elif spelled_right:
            raise node.error("the case has no input", "add `input:` or `generate:`")
    with faults.gather():
        name = " ".join(keys["name"].word("name").split()) if "name" in keys else name
    with faults.gather():
        if "output" in keys and not keys["output"].is_blank:
            answer = problem.style.read_answer(keys["output"], text, bool(problem.checker_file))
        elif spelled_right and not problem.reference:
            raise _no_answer(node.place)
    return Case(name, text, answer, why, node.place, generate, unchecked)


def _no_answer(place: Place) -> UserError:
    fix = 'add it (an empty one is ""), or name a `reference:` solution in problem.yaml'
    return UserError("the case has no output", fix, place)


def _read_call(node: Node) -> str:
    from judge.formats.generate_calls import parse_call

    return parse_call(node.data("generate"), node.place).text


def _read_input(node: Node, problem: Problem, unchecked: bool) -> str:
    text = problem.style.read_input(node)
    try:
        if not unchecked:
            problem.check_input(text)
    except Violation as violation:
        raise UserError(str(violation), _OPT_OUT, _place_of(violation, node)) from None
    return text


def _place_of(violation: Violation, node: Node) -> Place:
    if violation.position:
        return node.place_within(*violation.position)
    for step in violation.path[1:] if node.pairs is None else violation.path:
        if node.pairs is not None:
            node = node.entries("input").get(str(step), node)
        elif node.items and isinstance(step, int) and step < len(node.items):
            node = node.items[step]
        elif isinstance(step, int) and "[" not in (node.scalar or ""):
            return node.place_within(step, 0)
    return node.place


@contextmanager
def blamed_on(path: Path, if_invalid: str = "") -> Iterator[None]:
    """For text that is a whole file. `if_invalid` is the fix for a broken constraint."""
    try:
        yield
    except (WrongType, LiteralError) as error:
        row, column = (error.row, error.column) if isinstance(error, LiteralError) else (0, 0)
        fix = "write one JSON value a line, of the types in problem.yaml"
        raise UserError(str(error), fix, Place(path, row + 1, column + 1)) from None
    except Violation as violation:
        row, column = violation.position or (0, 0)
        raise UserError(str(violation), if_invalid, Place(path, row + 1, column + 1)) from None


def answer_beside(path: Path) -> Path | None:
    return next(filter(Path.is_file, map(path.with_suffix, (".ans", ".out"))), None)


def _read_pair(path: Path, problem: Problem) -> Case:
    place = Place(path, 1, 1)
    with blamed_on(path, "correct it, or widen the constraints"):
        text = problem.style.input_from_text(read_text(path))
        problem.check_input(text)
    answer = None
    if answer_path := answer_beside(path):
        with blamed_on(answer_path):
            answer = problem.style.answer_from_text(read_text(answer_path), text)
    elif not problem.reference:
        raise _no_answer(place)
    name = path.relative_to(problem.cases_folder).with_suffix("").as_posix()
    return Case(name, text, answer, place=place)
