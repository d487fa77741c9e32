"""Writes a draft into a workspace: all or nothing, over nothing, and nothing twice."""

import re
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from judge.constraints.violation import Violation
from judge.formats.writing import create_files
from judge.importers.draft import Draft
from judge.model.case import Case
from judge.model.errors import UserError, short_path
from judge.model.signature import WrongType
from judge.workspace.case_files import read_cases
from judge.workspace.problem import Problem
from judge.workspace.problem_writer import dump_problem
from judge.workspace.root import Workspace, require_slug
from judge.workspace.saving import dump_cases, input_key, unused_case_file

_LARGEST_IN_YAML = 64_000

Files = dict[Path, str | bytes]


@dataclass
class Installed:
    problem: Problem
    origin: str
    notes: list[str]
    new_cases: int = 0
    known_cases: int = 0
    files: list[Path] = field(default_factory=list)


def slug_for(draft: Draft, workspace: Workspace) -> str:
    """From the title; numbered if another problem has that name."""
    stem = "-".join(re.findall(r"[^\W_]+", draft.problem.title.lower()))[:60].strip("-")
    if not stem:
        raise UserError("the problem has no title to name it by", "give a name with --as SLUG")
    for slug in (stem if n == 1 else f"{stem}-{n}" for n in count(1)):
        if slug not in workspace.slugs() or workspace.problem(slug).url == draft.problem.url:
            break
    return slug


def install(draft: Draft, workspace: Workspace, slug: str) -> Installed:
    problem = replace(draft.problem, slug=require_slug(slug), root=workspace.root)
    files: Files = {}
    outcome = Installed(problem, draft.origin, list(draft.notes))
    known: dict[str, Case] = {}
    cases = draft.cases
    has_files = any(problem.folder.glob("*.y*ml")) or problem.cases_folder.is_dir()
    if problem.folder.is_dir() and has_files:
        outcome.problem = workspace.problem(slug)
        known = {input_key(case): case for case in read_cases(outcome.problem)}
        cases = [_adapted(case, problem, outcome.problem) for case in cases]
        if all(input_key(case) in known for case in cases):
            outcome.notes.clear()
        outcome.notes += _differences(problem, outcome.problem)
        problem = outcome.problem
    else:
        files[problem.place.path] = dump_problem(problem, draft.notes)
        files |= {problem.folder / name: data for name, data in draft.problem_files.items()}
    files |= _case_files(problem, _new_cases(cases, known, outcome))
    files |= _solution_files(problem, draft.solutions, outcome)
    create_files(files)
    outcome.files = list(files)
    if not outcome.new_cases and not known:
        outcome.notes.append(f"there are no cases yet: add one with `judge add {slug}`")
    return outcome


def _adapted(case: Case, drafted: Problem, existing: Problem) -> Case:
    """The case in the terms of the problem that is already there."""
    try:
        if (drafted.style.kind, drafted.style.owner) != (existing.style.kind, existing.style.owner):
            raise WrongType("it is another kind of problem")
        case = existing.style.adopted(case, bool(existing.checker_file))
        existing.check_input(case.input)
    except (WrongType, Violation) as error:
        cause = f"{case.name} does not fit the {existing.slug} that is already here ({error})"
        raise UserError(cause, "import it under another name with --as", existing.place) from None
    return case


def _differences(drafted: Problem, existing: Problem) -> list[str]:
    kept = set(dump_problem(existing).splitlines())
    lines = [line.strip() for line in dump_problem(drafted).splitlines() if line not in kept]
    telling = [line for line in lines if not line.startswith(("title:", "url:", "site:"))]
    note = f"problem.yaml was left as it is; this import would have said {'; '.join(telling)}"
    return [note] if telling else []


def _new_cases(cases: list[Case], known: dict[str, Case], outcome: Installed) -> list[Case]:
    new: dict[str, Case] = {}
    for case in cases:
        key = input_key(case)
        if twin := known.get(key) or new.get(key):
            outcome.known_cases += 1
            if case.answer and twin.answer and case.answer.split() != twin.answer.split():
                note = f"{case.name} has the input of {twin.name} but another output"
                outcome.notes.append(f"{note}; kept the first")
        elif case.answer is None and not outcome.problem.reference:
            note = f"left out {case.name}: it has no output, and there is no reference"
            outcome.notes.append(note)
        else:
            new[key] = case
    outcome.new_cases = len(new)
    return list(new.values())


def _case_files(problem: Problem, cases: list[Case]) -> Files:
    path = unused_case_file(problem, "imported", cases)
    files: Files = {}
    small = []
    for case in cases:
        is_large = len(case.input) + len(case.answer or "") > _LARGEST_IN_YAML
        if is_large and problem.style.input_as_file(case.input) == case.input:
            files[path.with_suffix("") / f"{case.name}.in"] = case.input
            if case.answer is not None:
                files[path.with_suffix("") / f"{case.name}.ans"] = case.answer
        else:
            small.append(case)
    return ({path: dump_cases(problem, small)} if small else {}) | files


def _solution_files(problem: Problem, solutions: dict[str, bytes], outcome: Installed) -> Files:
    files: Files = {}
    for name, content in solutions.items():
        wanted = problem.solutions_folder / (name.lstrip("._") or name)
        for path in (wanted.with_stem(f"{wanted.stem}_{n}") if n > 1 else wanted for n in count(1)):
            if not path.exists() and path not in files:
                files[path] = content
                if path != wanted:
                    note = f"{short_path(wanted)} is taken, so the code is in {path.name}"
                    outcome.notes.append(note)
                break
            if path.is_file() and path.read_bytes() == content:
                break
    return files
