"""Finds interpreters, and tells whether a solution needs a newer one than the judge's own."""

import ast
import os
import re
import shutil
import sys
import warnings
from functools import cache
from glob import glob
from typing import NamedTuple

from judge.languages.language import answer_of
from judge.model.settings import Site

Level = tuple[int, ...]

OLDEST = (3, 8)
_QUESTION = (
    "import sys; print('\\n'.join(['', 'interpreter', sys.implementation.name, "
    "'%d.%d.%d' % sys.version_info[:3], sys.executable]))"
)
_FOLDERS = ("~/.pyenv/versions/*/bin", "~/.local/share/uv/python/*/bin")
# What a solution might use of each version's additions to the library. The newest comes first.
_NEW_NAMES: dict[Level, str] = {
    (3, 14): r"heap(ify|push|pop|replace|pushpop)_max|Placeholder|is_(not_)?none|from_number",
    (3, 13): r"fma|kde|kde_random|TypeIs|ReadOnly|ShutDown|copy\.replace",
    (3, 12): r"batched|sumprod|binomialvariate|override|is_integer",
}


class Interpreter(NamedTuple):
    path: str
    implementation: str
    version: Level

    @property
    def level(self) -> Level:
        return self.version[:2]


OWN = Interpreter(sys.executable, sys.implementation.name, sys.version_info[:3])


@cache
def ask(program: str) -> Interpreter | None:
    """None if it is no Python that will do. Asking also sees through launchers such as pyenv's,
    which would slow every start."""
    if program == OWN.path:
        return OWN
    answer = answer_of(program, "-c", _QUESTION)
    said = re.search(r"^interpreter\n(\w+)\n(\d+\.\d+\.\d+)\n(/.*)", answer, re.MULTILINE)
    found = said and Interpreter(said[3], said[1], tuple(map(int, said[2].split("."))))
    return found if found and found.level >= OLDEST else None


def for_source(source: str, site: Site) -> Interpreter:
    """The judge's own, which has its libraries, unless the site may have what that one lacks."""
    needed, most = _level_needed(source), site.version_of("python")
    if needed <= OWN.level or (most and needed > most):
        return OWN
    return newer(needed, most or site.fact("python").value) or OWN


@cache
def newer(least: Level, wanted: Level | None) -> Interpreter | None:
    """The newest CPython from `least` to `wanted`, or else the nearest above."""
    installed = [(level, path) for level, path in _installed() if level >= least]
    within = [each for each in installed if not wanted or each[0] <= wanted]
    for _, path in [*sorted(within, key=lambda each: each[0], reverse=True), *sorted(installed)]:
        if (found := ask(path)) and found.implementation == "cpython":
            return found
    return None


def _installed() -> list[tuple[Level, str]]:
    managed = (folder for each in _FOLDERS for folder in sorted(glob(os.path.expanduser(each))))
    return [
        ((3, int(minor)), path)
        for folder in (*os.get_exec_path(), *managed)
        for name in glob("python3.*", root_dir=folder)
        if (minor := name.removeprefix("python3.")).isdecimal()
        and (path := shutil.which(name, path=folder))
    ]


def _level_needed(source: str) -> Level:
    for level, names in _NEW_NAMES.items():
        if level > OWN.level and re.search(rf"(?m)^[^#\n]*(?<!def )\b({names})\b", source):
            return level
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except SyntaxError:  # It may be newer syntax; if not, a newer Python says the same.
        return 3, OWN.level[1] + 1
    except (ValueError, RecursionError, MemoryError):
        pass
    return OWN.level
