"""Adds cases to a workspace, each once."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from judge.formats.writing import create_files
from judge.formats.yaml_writer import scalar
from judge.model.case import Case
from judge.model.errors import Place, UserError
from judge.workspace.case_files import read_cases
from judge.workspace.problem import Problem


def dump_cases(problem: Problem, cases: Iterable[Case]) -> str:
    lines = []
    for case in cases:
        lines.append(f"- name: {scalar(case.name)}")
        if case.why:
            lines.append(f"  why: {scalar(case.why)}")
        if case.unchecked:
            lines.append("  unchecked: true")
        lines.append(f"  input:{problem.style.input_yaml(case.input)}")
        if case.answer is not None:
            lines.append(f"  output: {problem.style.answer_yaml(case.answer)}")
    return "\n".join(lines) + "\n"


def _fingerprint(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def input_key(case: Case) -> str:
    """Inputs that differ only in their trailing blanks are one input."""
    return case.generate or case.input.rstrip()


def unused_case_file(problem: Problem, origin: str, cases: Sequence[Case]) -> Path:
    stem = f"{origin}-{_fingerprint(''.join(case.input for case in cases))}"
    while (problem.cases_folder / f"{stem}.yaml").exists():
        stem += "x"
    return problem.cases_folder / f"{stem}.yaml"


def save_cases(problem: Problem, cases: Sequence[Case], origin: str) -> list[tuple[Case, bool]]:
    """For each case, the one that now holds its input, and whether that is new."""
    known = {input_key(case): case for case in read_cases(problem)}
    path = unused_case_file(problem, origin, cases)
    outcomes = []
    for case in cases:
        is_new = input_key(case) not in known
        if is_new:
            name = case.name or f"{origin}-{_fingerprint(case.input)}"
            known[input_key(case)] = replace(case, name=name, place=Place(path))
        outcomes.append((known[input_key(case)], is_new))
    if new := [case for case, is_new in outcomes if is_new]:
        text = dump_cases(problem, new)
        try:
            create_files({path: text})
        except UserError:
            if path.read_text("utf-8") != text:  # Otherwise another judge has just saved the same.
                raise
    return outcomes
