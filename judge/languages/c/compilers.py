"""The installed compilers of C and C++, and which of them stand in best for a site's."""

import os
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from judge.execution.store import Store
from judge.languages import tools

_VERSION = r"(?:clang version|\)) (\d+\.\d+\.\d+)"
_NAME = re.compile(r"(.*-)?(gcc|g\+\+|clang|clang\+\+|cc|c\+\+)(-[\d.]+)?")


class Standard(NamedTuple):
    """By family, the first version that takes its flag, and the first that has nearly all of it."""

    level: int
    flag: str
    since: Mapping[str, int] = {}
    whole_since: Mapping[str, int] = {}


class Compiler(NamedTuple):
    path: str
    family: str  # Its name does not tell: on macOS, g++ is clang.
    version: tuple[int, ...]

    def standard(self, known: Sequence[Standard]) -> Standard:
        """The first of them that it takes."""
        taken = (each for each in known if self.version[0] >= each.since.get(self.family, 0))
        return next(taken, known[-1])

    def has_all_of(self, standard: Standard) -> bool:
        return self.version[0] >= standard.whole_since.get(self.family, 0)


def newest_of_each_family(store: Store, names: Sequence[str], first: str) -> list[Compiler]:
    newest: dict[str, Compiler] = {}
    for tool in tools.installed(store, names, version=_VERSION):
        family = "clang" if "clang version" in tool.said else "gcc"
        newest.setdefault(family, Compiler(tool.path, family, tool.version))
    return sorted(newest.values(), key=lambda compiler: compiler.family != first)


def is_one(word: str) -> bool:
    return _NAME.fullmatch(os.path.basename(word)) is not None


def called(store: Store, word: str) -> Compiler | None:
    """The compiler that a command starts with, unless it starts with something else."""
    names = [word] if is_one(word) else []
    return next(iter(newest_of_each_family(store, names, "")), None)


def year(level: int) -> int:
    return level + (1900 if level > 80 else 2000)
