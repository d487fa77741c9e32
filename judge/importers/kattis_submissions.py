"""A Kattis package's submissions, each marked with the verdicts that the package allows it."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from judge.importers.draft import Draft
from judge.importers.folders import files_in, is_inside
from judge.importers.kattis_package import Package, words
from judge.languages import SOURCE_SUFFIXES, comment_marker, language_table
from judge.model.settings import Settings
from judge.model.verdict import Verdict

# Kattis counts too much memory or output as a crash.
_VERDICTS = {
    "WA": [Verdict.WA],
    "TLE": [Verdict.TLE],
    "RTE": [Verdict.RE, Verdict.MLE, Verdict.OLE],
    "AC": [Verdict.AC],
}
# By folder: every case ends in a permitted verdict, and some case in a required one.
_FOLDERS = {
    "accepted": {"permitted": "AC"},
    "rejected": {"required": "RTE TLE WA"},
    "wrong_answer": {"permitted": "AC WA", "required": "WA"},
    "time_limit_exceeded": {"permitted": "AC TLE", "required": "TLE"},
    "run_time_error": {"permitted": "AC RTE", "required": "RTE"},
    "brute_force": {"permitted": "AC RTE TLE", "required": "RTE TLE"},
}
_LEGACY_FOLDERS = _FOLDERS | {
    "time_limit_exceeded": {"permitted": "AC WA TLE", "required": "TLE"},
    "run_time_error": {"required": "RTE"},
}
_PYTHON_2 = re.compile(rb"#!.*python2")
# Lines that mean something only at the top of a file.
_FIRST_LINES = re.compile(rb"(\xef\xbb\xbf)?(#!.*\n)?(#.*coding[:=].*\n|<\?php.*\n)?")


def add_submissions(draft: Draft, package: Package) -> None:
    folder = package.folder
    for entry in sorted(folder.glob("submissions/[!.]*/[!.]*")):
        group, allowed = entry.parent.name, _allowed(package, entry)
        found = files_in(entry, "**/*", folder) if entry.is_dir() else [entry]
        sources = [path for path in found if path.suffix in SOURCE_SUFFIXES]
        has_headers = any(path.suffix in (".h", ".hpp") for path in found)
        if not allowed or len(sources) != 1 or has_headers or not is_inside(entry, folder):
            why = "is not one source file" if sources else "is in no known language"
            why = why if allowed else "has no expected verdict"
            draft.notes.append(f"left out {entry.relative_to(folder)}, which {why}")
            continue
        (path,) = sources
        content = package.source(path)
        if _PYTHON_2.match(content):
            draft.notes.append(f"left out {entry.relative_to(folder)}, which is Python 2")
            continue
        stem = entry.stem if group == "accepted" else f"{group}_{entry.stem}"
        names = (f"{stem}{f'_{n}' if n > 1 else ''}{path.suffix}" for n in count(1))
        name = next(name for name in names if name not in draft.solutions)
        if allowed != [Verdict.AC]:
            content = _marked(content, f"{comment_marker(path)} Expect: {' or '.join(allowed)}\n")
        elif draft.problem.reference is None and path.suffix in language_table(Settings()):
            draft.amend(reference=Path(name))
        draft.solutions[name] = content


def _rules(package: Package, entry: Path) -> Iterator[dict[str, str]]:
    """The folder's own, as submissions.yaml amends it, and every other that matches."""
    group = entry.parent.name
    rules = dict(_LEGACY_FOLDERS if package.is_legacy else _FOLDERS)
    for pattern, node in package.metadata(entry.parent.parent / "submissions.yaml").items():
        keys = node.entries(pattern)
        given = {key: " ".join(words(keys[key])) for key in keys.keys() & {"permitted", "required"}}
        rules[pattern] = rules.get(pattern, {}) | given
    for pattern, rule in rules.items():
        if any(_matches(pattern, path) for path in (group, f"{group}/{entry.name}")):
            yield rule


def _matches(pattern: str, path: str) -> bool:
    """`*` stays within one name, and `{a,b}` is either."""
    if braces := re.search(r"\{([^{}]*)\}", pattern):
        before, after = pattern[: braces.start()], pattern[braces.end() :]
        return any(_matches(before + part.strip() + after, path) for part in braces[1].split(","))
    return bool(re.fullmatch("[^/]*".join(map(re.escape, pattern.split("*"))), path))


def _allowed(package: Package, entry: Path) -> list[Verdict]:
    """The required ones first; none if the package says nothing of this submission."""
    rules = [rule for rule in _rules(package, entry) if rule]

    def meets(key: str, verdict: str) -> bool:
        return all(verdict in rule.get(key, verdict).split() for rule in rules)

    permitted = [verdict for verdict in _VERDICTS if rules and meets("permitted", verdict)]
    required = [verdict for verdict in permitted if meets("required", verdict)]
    others = [verdict for verdict in permitted if verdict not in (*required, "AC")]
    return [ours for verdict in required + others for ours in _VERDICTS[verdict]]


def _marked(source: bytes, mark: str) -> bytes:
    opening = _FIRST_LINES.match(source)
    start = opening.end() if opening else 0
    return source[:start] + mark.encode() + source[start:]
