"""The two ways a command fails without any solution being at fault."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path


def short_path(path: Path) -> str:
    """The path as a user would type it from the current folder."""
    return _short_path(path, os.getcwd())


@lru_cache(256)  # One file may have thousands of places.
def _short_path(path: Path, start: str) -> str:
    relative = os.path.relpath(path, start)
    return min(str(path), relative, key=len) if relative.startswith("..") else relative


@dataclass(frozen=True)
class Place:
    path: Path
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join([short_path(self.path), *(str(n) for n in (self.line, self.column) if n)])


@dataclass(frozen=True)
class Fault:
    cause: str
    fix: str
    place: Place | None = None
    detail: str = ""

    def __str__(self) -> str:
        headline = f"{self.place or 'judge'}: {self.cause}; {self.fix}"
        return f"{headline}\n{self.detail}" if self.detail else headline


class UserError(Exception):
    """The command line or a file is wrong, in one place or several."""

    def __init__(self, cause: str, fix: str, place: Place | None = None, detail: str = "") -> None:
        self.faults = [Fault(cause, fix, place, detail)]

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class JudgeError(Exception):
    """The judge or its machine failed, so there is no verdict to give."""


class Faults:
    """Gathers errors, so that the user hears of all of them at once."""

    def __init__(self) -> None:
        self._errors: list[UserError] = []

    def add(self, error: UserError) -> None:
        self._errors.append(error)

    def gather(self) -> "Faults":
        """For `with`. It is used so often that `contextmanager` would slow the reading of files."""
        return self

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, UserError):
            self.add(error)
        return isinstance(error, UserError)

    def listed(self) -> list[Fault]:
        unique = dict.fromkeys(fault for error in self._errors for fault in error.faults)
        return sorted(unique, key=_reading_order)

    def raise_any(self) -> None:
        if self._errors:
            first = self._errors[0]
            first.faults = self.listed()
            raise first


def _reading_order(fault: Fault) -> tuple[str, int, int]:
    place = fault.place
    return (str(place.path), place.line, place.column) if place else ("", 0, 0)


def closest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_lower = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(word.lower(), by_lower, n=1)
    return by_lower[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """The fix for a name that is not among the choices."""
    names = list(choices)
    if match := closest(word, names):
        return f"did you mean {match}?"
    if not names:
        return "there are none to choose from"
    return "use one of " + ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")


def clip(text: str, width: int = 40) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."
