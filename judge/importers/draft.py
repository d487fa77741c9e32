"""What an importer makes: a problem that has not been written anywhere yet."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from judge.formats.quantities import LONGEST_TIME
from judge.languages.language import Language
from judge.model.case import Case, Limits, Solution
from judge.model.errors import Place, UserError
from judge.model.signature import Method
from judge.workspace.problem import Problem

_SITES = ("leetcode", "nowcoder", "luogu", "codeforces", "atcoder", "kattis")
NEEDS_CHECKER = (
    "this problem needs a checker: several answers are valid, and until `checker:` names a "
    "Python file of yours a right one may be judged WA"
)
BLANK = Problem("", Path())


@dataclass(frozen=True)
class Code:
    """The file given with --code."""

    solution: Solution
    language: Language

    @cached_property
    def methods(self) -> list[Method]:
        return self.language.methods(self.solution.source)


@dataclass
class Draft:
    """`notes` say what was guessed or left to do. Files are by name."""

    origin: str
    problem: Problem
    cases: list[Case]
    notes: list[str] = field(default_factory=list)
    problem_files: dict[str, bytes] = field(default_factory=dict)
    solutions: dict[str, bytes] = field(default_factory=dict)

    def amend(self, **changes: Any) -> None:
        self.problem = replace(self.problem, **changes)


def refusal(kind: str, source: Path) -> UserError:
    return UserError(f"judge cannot run {kind}", "nothing was imported", Place(source))


def site_of(url: str) -> str:
    host = url.partition("//")[2].partition("/")[0].lower().split(".")
    return next((site for site in _SITES if site in host), "generic")


def limits_from(seconds: float | None, size: float | None) -> Limits:
    """Whichever of the two makes sense; the default for the other."""
    usual = Limits()
    return Limits(
        min(seconds, LONGEST_TIME) if seconds and seconds >= 0.001 else usual.time,
        int(size) if size and 1 << 20 <= size <= 1 << 40 else usual.memory,
    )


def number(value: object) -> float:
    """Another tool's field, which may hold anything; 0 where that is no number."""
    try:
        return float(str(value))
    except ValueError:
        return 0.0
