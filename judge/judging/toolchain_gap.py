"""How the toolchain here differs from a site's, and whether that may explain a failure."""

import re
from contextlib import suppress
from typing import NamedTuple

from judge.judging.session import Session
from judge.judging.tally import SolutionResult
from judge.languages.language import Toolchain, Unavailable
from judge.model.case import Solution
from judge.model.results import CaseResult
from judge.model.settings import Compiler, Site
from judge.model.verdict import Verdict
from judge.workspace.problem import Problem

# How runtimes say that a name or a form is unknown to them.
_UNKNOWN_HERE = re.compile(
    r"NameError|ImportError|ModuleNotFound|SyntaxError|AttributeError: (?!'NoneType')"
    r"|TypeError: .*(keyword argument|required argument|'type'|not subscriptable)"
    r"|NoSuch(Method|Field)|NoClassDef|Missing(Method|Field)|TypeLoad|FileNotFoundException"
)


class Gap(NamedTuple):
    text: str
    is_older: bool = False


def older_toolchain_note(session: Session, result: SolutionResult) -> str:
    """A sentence for a failure that a newer toolchain, such as the site's, might not have."""
    failure = result.smallest_failure
    if result.ok or failure is None or not may_be_too_new(failure):
        return ""
    gap = toolchain_gap(session, result.problem, result.solution)
    return gap.text if gap and gap.is_older else ""


def may_be_too_new(failure: CaseResult) -> bool:
    is_unknown = failure.verdict is Verdict.RE and _UNKNOWN_HERE.search(failure.message)
    return failure.verdict is Verdict.CE or bool(is_unknown)


def toolchain_gap(session: Session, problem: Problem, solution: Solution) -> Gap | None:
    """None only if ours is known to be the same as the site's."""
    builder = session.builder(problem)
    with suppress(Unavailable):
        language = session.language_of(problem, solution)
        if toolchain := language.toolchain(builder):
            return gap_between(toolchain, language.name, builder.site)
    return Gap(f"how {builder.site.name} runs it is not known")


def gap_between(ours: Toolchain, language: str, site: Site) -> Gap | None:
    level, compiler = site.fact(language), site.fact("compiler")
    if level.value is None:
        level = site.fact("at_least", language)._replace(is_sure=False)
    runtime, here = site.fact("runtimes", language), f"{ours.name} {ours.version}"
    older, own = "ours is the older toolchain", compiler_of(ours)
    gaps = []
    if own and compiler.value:
        has = f"{here} here, and {site.said_to(compiler, 'has')} {_named(compiler.value)}"
        if compiler.value.version and _year(own) < _year(compiler.value):
            return Gap(f"{older}: {has}", is_older=True)
        if _year(own) != _year(compiler.value) or own.family != compiler.value.family:
            gaps.append(f"ours is another compiler: {has}")
    if level.value and ours.level != level.value:
        used = "" if ours.version.startswith(dotted(ours.level)) else f" at {dotted(ours.level)}"
        has = f"{here} here{used}, and {site.said_to(level, 'has')} {dotted(level.value)}"
        if _age(ours.level) < _age(level.value):
            return Gap(f"{older}: {has}", is_older=True)
        gaps.append(f"ours is the newer toolchain: {has}")
    if runtime.value and runtime.value != runtime_of(ours, runtime.value):
        gaps.append(f"ours is {here}, and {site.said_to(runtime, 'runs')} {runtime.value}")
    if not level.is_sure or (own and not compiler.is_sure):
        gaps.append(f"ours is {here}, and what {site.name} has is not known for sure")
    return Gap(gaps[0]) if gaps else None


def compiler_of(toolchain: Toolchain) -> Compiler | None:
    named = re.search(r"clang|gcc|g\+\+", toolchain.name.lower())
    version = re.match(r"\d+", toolchain.version)
    if not (named and version):
        return None
    return Compiler("clang" if named[0] == "clang" else "gcc", (int(version[0]),))


def runtime_of(toolchain: Toolchain, wanted: str) -> str:
    """The less usual runtime of each pair has its name in the toolchain's."""
    for unusual, usual in ("pypy", "cpython"), ("mono", "dotnet"):
        if wanted in (unusual, usual):
            return unusual if unusual in toolchain.name.lower() else usual
    return ""


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def _named(compiler: Compiler) -> str:
    return f"{compiler.family} {dotted(compiler.version)}".strip()


def _year(compiler: Compiler) -> float:
    """Roughly when it came out, so that two families can be compared."""
    major = compiler.version[0] if compiler.version else 0
    return 2010 + major if compiler.family == "gcc" else 2015 + major / 2


def _age(level: tuple[int, ...]) -> tuple[int, ...]:
    """Standards are named for their years, so 98 comes before 11."""
    return (level[0] - 100 if level[0] > 80 else level[0], *level[1:])
