"""A Kattis problem package: its data, its submissions with their verdicts, and its validator."""

import re
from dataclasses import replace
from pathlib import Path

from judge.formats.text import read_bytes, read_text
from judge.formats.yaml_nodes import Node
from judge.formats.yaml_reader import read_yaml
from judge.importers.draft import BLANK, Draft, limits_from, number, refusal
from judge.importers.folders import files_in, is_inside, pairs_in
from judge.languages import SOURCE_SUFFIXES, comment_marker, language_table
from judge.model.case import MB
from judge.model.errors import Faults
from judge.model.settings import Settings
from judge.model.verdict import Verdict

_EXPECTED = {
    "accepted": Verdict.AC,
    "wrong_answer": Verdict.WA,
    "time_limit_exceeded": Verdict.TLE,
    "run_time_error": Verdict.RE,
}


def is_package(folder: Path) -> bool:
    return any((folder / "data" / group).is_dir() for group in ("sample", "secret"))


def _metadata(path: Path) -> dict[str, Node]:
    faults = Faults()
    documents = read_yaml(path, faults) if path.exists() else []
    faults.raise_any()
    return documents[0].entries(path.name) if documents else {}


def _words(node: Node | None) -> str:
    """A value that the format lets be text, a list, or a mapping by language."""
    if node is None:
        return ""
    if node.pairs:
        by_language = node.entries("")
        return _words(by_language.get("en") or node.pairs[0][1])
    return " ".join(map(_words, node.items)) if node.items is not None else node.scalar or ""


def import_package(folder: Path) -> Draft:
    keys = _metadata(folder / "problem.yaml")
    kind = f"{_words(keys.get('validation'))} {_words(keys.get('type'))}"
    for word in "interactive", "multi-pass", "submit-answer":
        if word in kind:
            raise refusal(f"a problem of type {word}", folder)
    stated = keys["limits"].entries("limits") if "limits" in keys else {}
    limits = {name: number(node.scalar) for name, node in stated.items()}
    seconds = limits.get("time_limit") or _time_limit_beside(folder)
    problem = replace(
        BLANK,
        title=_words(keys.get("name")) or folder.resolve().name,
        site="kattis",
        limits=limits_from(seconds, (limits.get("memory") or 2048) * MB),
    )
    cases = [
        replace(case, name=f"{group}-{case.name}")
        for group in ("sample", "secret")
        for case in pairs_in(folder / "data" / group, folder)
    ]
    draft = Draft("a Kattis package", problem, cases)
    if not seconds:
        draft.notes.append("the package gives no time limit, so the default stands")
    group = _metadata(folder / "data" / "testdata.yaml")
    flags = _words(keys.get("validator_flags") or group.get("output_validator_flags"))
    if "custom" in kind or (folder / "output_validator").is_dir():
        _add_validator(draft, folder, flags)
    else:
        _default_validator(draft, flags)
    _add_submissions(draft, folder)
    return draft


def _time_limit_beside(folder: Path) -> float:
    patterns = {".timelimit": r"([\d.]+)", "domjudge-problem.ini": r"timelimit\W+([\d.]+)"}
    for name, pattern in patterns.items():
        if (folder / name).is_file() and (match := re.search(pattern, read_text(folder / name))):
            return number(match[1])
    return 0.0


def _default_validator(draft: Draft, flags: str) -> None:
    checker = "tokens" if "case_sensitive" in flags else "tokens-any-case"
    if "space_change_sensitive" in flags:
        checker = "exact"
    given = re.search(r"float_(\w+_)?tolerance\s+(\S+)", flags)
    tolerance = number(given[2]) if given and 0 < number(given[2]) < 1 else None
    draft.amend(checker=checker, tolerance=tolerance)
    if given and given[1]:
        draft.notes.append("here a tolerance is absolute or relative, whichever is wider")


def _add_validator(draft: Draft, folder: Path, flags: str) -> None:
    files = files_in(folder, "output_validator*/**/[!.]*", folder)
    sources = [path for path in files if path.suffix in SOURCE_SUFFIXES]
    if len(sources) != 1:
        raise refusal(f"a validator that has {len(sources)} source files, not one", folder)
    for path in [*sources, *(path for path in files if path.suffix == ".h")]:
        draft.problem_files[f"validator/{path.name}"] = read_bytes(path)
    checker = f"validator/{sources[0].name}"
    draft.amend(checker=checker, checker_protocol="kattis", checker_arguments=flags)


def _add_submissions(draft: Draft, folder: Path) -> None:
    for group in sorted(folder.glob("submissions/[!.]*/")):
        verdict = _EXPECTED.get(group.name)
        for entry in sorted(group.glob("[!.]*")):
            found = files_in(entry, "**/*", folder) if entry.is_dir() else [entry]
            sources = [path for path in found if path.suffix in SOURCE_SUFFIXES]
            if verdict is None or len(sources) != 1 or not is_inside(entry, folder):
                why = "is not one source file" if verdict else "has no single expected verdict"
                draft.notes.append(f"left out {entry.relative_to(folder)}, which {why}")
                continue
            (path,) = sources
            name, content = entry.stem + path.suffix, read_bytes(path)
            if verdict is not Verdict.AC:
                name, content = f"{group.name}_{name}", _marked(path, verdict)
            elif draft.problem.reference is None and path.suffix in language_table(Settings()):
                draft.amend(reference=Path(name))
            draft.solutions[name] = content


def _marked(path: Path, verdict: Verdict) -> bytes:
    comment, source = comment_marker(path), read_text(path)
    shebang = re.match(r"(#!.*\n)?", source)
    start = shebang.end() if shebang else 0
    return f"{source[:start]}{comment} Expect: {verdict}\n{source[start:]}".encode()
