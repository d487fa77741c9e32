"""What the text of a C or C++ solution alone says about how its site will take it."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.model.case import Solution
from judge.model.obstacle import Obstacle
from judge.model.results import Concern
from judge.model.settings import Site

_STRING = r""""(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])+'"""
_COMMENT_OR_STRING = re.compile(
    rf"""(//.*|/\*(?s:.*?)\*/|\bR"(\w*)\((?s:.*?)\)\2")|{_STRING}""", re.ASCII
)
_INCLUDE = re.compile(r'\s*#\s*(?:include|import)\s*(?:"(.+?)"|<(.+?)>)')
_PRAGMA = (
    r'(?:^\s*#\s*pragma\s+|_Pragma\s*\(\s*"\s*)GCC\s+{0}\b'
    r"|(?:__attribute__\s*\(\([^)]*|gnu::)(?<![a-z]){0}_*\s*\("
)
_LONE_LONG = re.compile(
    r"\blong\b|\b(?:0[xX][\da-fA-F]+|\d+)[uU]?[lL][uU]?\s*<<|__builtin_(?:popcount|clz|ctz)l\b"
)
_WIDE_LONG = re.compile(r"\blong(?:\s+(?:unsigned|signed|int))*\s+(?:long|double)\b|double\s+long")
_UNIX_HEADERS = ("sys/resource.h", "sys/mman.h", "sys/wait.h", "sys/syscall.h")
_LIBRARIES = ("atcoder", "boost")


class _Line(NamedTuple):
    """`is_sure` is false under a condition that the site may or may not meet."""

    number: int
    code: str
    is_sure: bool


def concerns(solution: Solution, site: Site) -> Iterator[Concern]:
    lines = list(_compiled_lines(solution.source, site))
    for line in lines:
        if included := _INCLUDE.match(line.code):
            yield from _included(included[1] or included[2], line, solution, site)
    yield from _pragmas(lines, site)
    if (windows := site.fact("windows")).value:
        for line in lines:
            if _LONE_LONG.search(_WIDE_LONG.sub("", re.sub(_STRING, "", line.code))):
                runs = site.said_to(windows, "runs on Windows")
                yield Concern(
                    f"{runs}, where `long` has 32 bits; use `long long`", line=line.number
                )
                break


def _included(name: str, line: _Line, solution: Solution, site: Site) -> Iterator[Concern]:
    folder, windows = name.partition("/")[0], site.fact("windows")
    is_beside = '"' in line.code and os.path.isfile(solution.path.parent / name)
    if folder in (*site.headers, "bits"):
        return
    if is_beside or os.path.isabs(name):
        text = f"{site.name} will not have your file {name}; put what it needs into the solution"
        is_guarded = not line.is_sure and "__has_include" in solution.source
        kind = Concern if line.is_sure or is_guarded else Obstacle
        yield kind(text, line.is_sure, line.number)
    elif folder in site.lacks:
        yield Concern(f"{site.name} does not have {folder}", line.is_sure, line.number)
    elif folder in _LIBRARIES:
        yield Concern(f"{site.name} is not known to have {folder}", line=line.number)
    elif windows.value and name in _UNIX_HEADERS:
        text = f"{site.said_to(windows, 'runs on Windows')}, which has no {name}"
        yield Concern(text, windows.is_sure and line.is_sure, line.number)


def _pragmas(lines: list[_Line], site: Site) -> Iterator[Concern]:
    allowed = site.fact("optimize_pragmas")
    if allowed.value is not False:
        return
    for line in lines:
        if re.search(_PRAGMA.format("optimize"), line.code):
            text = (
                f"{site.said_to(allowed, 'does not compile')} an optimisation pragma or attribute"
            )
            is_used = not re.match(r"\s*#\s*define", line.code)
            yield Concern(text, allowed.is_sure and line.is_sure and is_used, line.number)
        elif re.search(_PRAGMA.format("target"), line.code):
            yield Concern(f"{site.name} may not compile a `target` pragma", line=line.number)


def _compiled_lines(source: str, site: Site) -> Iterator[_Line]:
    """Without comments, and without what a plain condition hides from the site."""
    code = _COMMENT_OR_STRING.sub(lambda m: "\n" * m[0].count("\n") if m[1] else m[0], source)
    given = {"ONLINE_JUDGE", *(define.partition("=")[0] for define in site.defines)}
    own = set(re.findall(r"#\s*(?:define|undef)\s+(\w+)", code))
    branches: list[list[bool | None]] = []  # For each open #if, its conditions so far.
    for number, text in enumerate(code.split("\n"), 1):
        directive = re.match(r"\s*#\s*(if|elif|else|endif)(n?def)?\b(.*)", text)
        if directive is None:
            taken = [_is_taken(conditions) for conditions in branches]
            if False not in taken:
                yield _Line(number, text, None not in taken)
            continue
        word, kind, rest = directive.groups()
        condition = {"def": "defined ", "ndef": "!defined "}.get(kind, "") + rest
        if word == "if":
            branches.append([])
        if branches and word == "endif":
            branches.pop()
        elif branches:
            branches[-1].append(word == "else" or _holds(condition, given, own))


def _is_taken(conditions: list[bool | None]) -> bool | None:
    *earlier, last = conditions
    if True in earlier or last is False:
        return False
    return None if None in conditions else True


def _holds(condition: str, given: set[str], own: set[str]) -> bool | None:
    """None unless it is a number or a test of one macro whose state on the site is known."""
    test = re.fullmatch(r"(!?)\s*(?:defined\b)?[\s(]*(\w+)[\s)]*", condition.strip())
    if test is None or test[2] in own or re.match(r"_|WIN|linux$|unix$|true$", test[2]):
        return None
    is_set = test[2].strip("0") != "" if test[2].isdigit() else test[2] in given
    return is_set != bool(test[1])
