"""Folders of NAME.in with NAME.out or NAME.ans, as oj and Kattis keep them."""

from collections.abc import Iterator
from pathlib import Path

from judge.formats.text import read_text
from judge.importers.draft import BLANK, Draft
from judge.model.case import Case
from judge.workspace.case_files import answer_beside, natural_order


def is_inside(path: Path, package: Path) -> bool:
    """Links may lead anywhere inside the package, but not out of it."""
    return path.resolve().is_relative_to(package.resolve())


def files_in(folder: Path, pattern: str, package: Path) -> list[Path]:
    found = (path for path in folder.glob(pattern) if path.is_file() and is_inside(path, package))
    return sorted(found, key=natural_order)


def pairs_in(folder: Path, package: Path) -> Iterator[Case]:
    for path in files_in(folder, "**/*.in", package):
        beside = answer_beside(path)
        answer = beside if beside and is_inside(beside, package) else None
        name = "-".join(path.relative_to(folder).with_suffix("").parts)
        yield Case(name, read_text(path), read_text(answer) if answer else None)


def import_pairs(folder: Path) -> Draft | None:
    tests = folder / "test" if (folder / "test").is_dir() else folder
    cases = list(pairs_in(tests, folder))
    notes = ["a test folder holds no limits, so the defaults stand"]
    return Draft("a folder of tests", BLANK, cases, notes) if cases else None
