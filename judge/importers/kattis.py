"""A Kattis problem package: its data, its limits, and how its outputs are checked."""

import re
import shlex
from dataclasses import replace
from pathlib import Path

from judge.formats.text import read_text
from judge.formats.yaml_nodes import Node
from judge.importers.draft import BLANK, Draft, limits_from, number, refusal
from judge.importers.folders import files_in, is_inside, pairs_in
from judge.importers.kattis_package import Package, words
from judge.importers.kattis_submissions import add_submissions
from judge.languages import SOURCE_SUFFIXES
from judge.model.case import MB, Case
from judge.model.errors import clip
from judge.styles.compare_kattis import SWITCHES, TOLERANCES, check_flags

_MAIN = re.compile(rb"\b[Mm]ain\s*\(|__main__")


def is_package(folder: Path) -> bool:
    return any((folder / "data" / group).is_dir() for group in ("sample", "secret"))


def import_package(folder: Path) -> Draft:
    package = Package(folder)
    keys = package.keys
    kinds = [*words(keys.get("validation")), *words(keys.get("type"))]
    for kind in "interactive", "multi-pass", "submit-answer":
        if kind in kinds:
            raise refusal(f"a problem of type {kind}", folder)
    stated = keys["limits"].entries("limits") if "limits" in keys else {}
    given = {name: number(node.scalar) for name, node in stated.items()}
    seconds = given.get("time_limit") or _time_limit_beside(folder)
    limits = limits_from(seconds, (given.get("memory") or 2048) * MB)
    if 1 <= given.get("output", 0) * MB < limits.output:
        limits = replace(limits, output=int(given["output"] * MB))
    title = _title(keys.get("name")) or folder.resolve().name
    draft = Draft("a Kattis package", replace(BLANK, title=title, site="kattis", limits=limits), [])
    if not seconds:
        draft.notes.append("the package gives no time limit, so the default stands")
    if "scoring" in kinds or "score" in kinds:
        draft.notes.append("scored groups are not supported: AC here means that every case passed")
    if (folder / "include").is_dir():
        draft.notes.append("the files under include/ are not given to solutions")

    for path in sorted(folder.glob("output_validator*/**/*")):
        if path.is_symlink() and not is_inside(path, folder):
            draft.notes.append(f"left out {path.name}, a link that leads out of the package")

    validator = _validator_files(package, "custom" in kinds)
    if validator:
        _add_validator(draft, package, validator)
    else:
        draft.amend(checker="kattis")
    _add_cases(draft, package)
    add_submissions(draft, package)
    return draft


def _title(node: Node | None) -> str:
    if node and node.pairs:
        node = node.entries("name").get("en") or node.pairs[0][1]
    return " ".join(words(node))


def _time_limit_beside(folder: Path) -> float:
    patterns = {".timelimit": r"([\d.]+)", "domjudge-problem.ini": r"timelimit\W+([\d.]+)"}
    for name, pattern in patterns.items():
        if (folder / name).is_file() and (match := re.search(pattern, read_text(folder / name))):
            return number(match[1])
    return 0.0


def _add_cases(draft: Draft, package: Package) -> None:
    """Flags that every case has go to the problem, so that a case added later has them too."""
    folder = package.folder
    common = _flags(draft, package, package.keys.get("validator_flags"))
    for group in "sample", "secret":
        for case in pairs_in(folder / "data" / group, folder, ".in"):
            draft.cases.append(_configured(draft, package, case, group))
    if len(shared := {case.checker_arguments for case in draft.cases}) == 1:
        common = f"{common} {shared.pop()}".strip()
        draft.cases = [replace(case, checker_arguments="") for case in draft.cases]
    elif shared:
        draft.notes.append(
            "the groups are checked with different flags, so each case has its own "
            "`checker_arguments`, and a case that you add has none"
        )
    draft.amend(checker_arguments=common)


def _configured(draft: Draft, package: Package, case: Case, group: str) -> Case:
    assert case.place
    path = case.place.path
    if words(package.setting(path, "args")):
        raise refusal("a case that gives the solution command-line arguments", path)
    flags = package.setting(path, "output_validator_args", "output_validator_flags")
    return replace(
        case, name=f"{group}-{case.name}", checker_arguments=_flags(draft, package, flags)
    )


def _flags(draft: Draft, package: Package, node: Node | None) -> str:
    if node and node.pairs:
        node = node.entries("flags").get("flags")
    given = [package.filled_in(word.encode()).decode() for word in words(node)]
    if node is None or draft.problem.checker_file:
        return shlex.join(given)
    known = []
    for before, word in zip(["", *given], given, strict=False):
        note = f"left out the flag {clip(word)!r}, which Kattis's own comparison does not have"
        if word in SWITCHES + TOLERANCES or before in TOLERANCES:
            known.append(word)
        elif note not in draft.notes:
            draft.notes.append(note)
    try:
        check_flags(" ".join(known))
    except ValueError as error:
        raise node.error(str(error), "correct it") from None
    return " ".join(known)


def _validator_files(package: Package, is_custom: bool) -> dict[str, Path]:
    """By their names inside the validator's own folder; none if Kattis's comparison is used."""
    folder = package.folder
    home = folder / "output_validator"
    files = files_in(home, "**/[!.]*", folder)
    if not files and (is_custom or not package.is_legacy):
        home = folder / "output_validators"
        files = files_in(home, "**/[!.]*", folder)
        folders = {path.relative_to(home).parts[0] for path in files if path.parent != home}
        if len(folders) > 1:
            raise refusal(f"a problem with {len(folders)} output validators", home)
    if is_custom and not files:
        raise refusal("a custom validator that is not in the package", folder)
    while len({path.relative_to(home).parts[0] for path in files}) == 1 and files[0].parent != home:
        home /= files[0].relative_to(home).parts[0]
    return {path.relative_to(home).as_posix(): path for path in files}


def _add_validator(draft: Draft, package: Package, files: dict[str, Path]) -> None:
    contents = {name: package.source(path) for name, path in files.items()}
    main = _entry_points(contents)
    if len(main) != 1:
        kind = f"a validator that may start in any of {', '.join(main)}"
        raise refusal(kind if main else "a validator in a language that it lacks", package.folder)
    if scripts := sorted(files.keys() & {"build", "run"}):
        draft.notes.append(
            f"the validator's own {' and '.join(scripts)} is not used: {main[0]} is run instead"
        )
    draft.problem_files |= {f"validator/{name}": data for name, data in contents.items()}
    draft.amend(checker=f"validator/{main[0]}", checker_protocol="kattis")


def _entry_points(contents: dict[str, bytes]) -> list[str]:
    """The sources that are left after each test that some source passes."""

    def is_imported(name: str) -> bool:
        use = re.compile(rb"(import|from|include)\b.*\b%b\b" % re.escape(Path(name).stem.encode()))
        others = (data for other, data in contents.items() if other != name)
        return any(map(use.search, others))

    sources = [name for name in contents if Path(name).suffix in SOURCE_SUFFIXES]
    for test in (
        lambda name: Path(name).stem.strip("_").lower() == "main",
        lambda name: not is_imported(name),
        lambda name: _MAIN.search(contents[name]),
    ):
        sources = list(filter(test, sources)) or sources
    return sources
