"""Tries each toolchain on a tiny program, and compares its version with the sites'."""

import shutil
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from judge.execution.job import Execution, Job, Launch
from judge.languages.builder import Builder, CompileError
from judge.languages.language import Language, Toolchain, Unavailable
from judge.model.case import MB, Solution
from judge.model.errors import JudgeError
from judge.model.settings import Site

_PROGRAMS = Path(__file__).parents[1] / "data" / "self_tests"
_SECONDS = 20


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    MISSING = "missing"
    UNTESTED = "untested"


class Outcome(NamedTuple):
    status: Status
    message: str = ""


class Trial(NamedTuple):
    """`toolchain` is None if none was found, or if the workspace's own commands are used."""

    toolchain: Toolchain | None
    self_test: Outcome
    sanitizers: Outcome | None = None


class Comparison(NamedTuple):
    """`ours` is empty if no toolchain of ours can be compared."""

    site: str
    theirs: str
    is_sure: bool
    ours: str
    is_older: bool


class Checkup(NamedTuple):
    language: str
    trials: list[Trial]
    sites: list[Comparison]

    @property
    def ok(self) -> bool:
        outcomes = (each for trial in self.trials for each in (trial.self_test, trial.sanitizers))
        return not any(each and each.status is Status.FAILED for each in outcomes)


def check_up(language: Language, builder: Builder, sites: Sequence[Site]) -> Checkup:
    """Each toolchain that any site would be given is tried once, and `builder`'s own first."""
    trials: dict[str | None, Trial] = {}
    comparisons = []
    for site in builder.site, *sites:
        for_site = builder._replace(site=site)
        try:
            toolchain = language.toolchain(for_site)
        except Unavailable as reason:
            toolchain = None
            trials[None] = Trial(None, Outcome(Status.MISSING, str(reason)))
        if (path := toolchain.path if toolchain else None) not in trials:
            trials[path] = _trial(language, toolchain, for_site)
        reserve = language.reserve(for_site) if toolchain else None
        if reserve:
            use = "used for a solution that needs it, where the site has it"
            trials.setdefault(reserve.path, Trial(reserve, Outcome(Status.UNTESTED, use)))
        if site is not builder.site and (
            compared := _compare(language, reserve or toolchain, site)
        ):
            comparisons.append(compared)
    return Checkup(language.name, list(trials.values()), comparisons)


def _trial(language: Language, toolchain: Toolchain | None, builder: Builder) -> Trial:
    if not type(language).extensions:
        return Trial(None, _look_for_commands(language))
    path = _PROGRAMS / f"sum{type(language).extensions[0]}"
    solution = Solution(path, path.read_text("utf-8"), b"")
    plain = _self_test(language, solution, builder)
    if not (language.can_be_sanitized and plain.status is Status.PASSED):
        return Trial(toolchain, plain)
    sanitizing = builder._replace(options=builder.options._replace(sanitize=True))
    return Trial(toolchain, plain, _self_test(language, solution, sanitizing))


def _look_for_commands(language: Language) -> Outcome:
    """We have no program in a workspace's own language."""
    programs = [words[0] for words in (language.build, language.run) if words]
    for program in programs:
        if "{" not in program and not shutil.which(program):
            return Outcome(Status.MISSING, str(language.unavailable(program)))
    return Outcome(Status.UNTESTED, f"defined in judge.yaml, with {programs[0]}")


def _self_test(language: Language, solution: Solution, builder: Builder) -> Outcome:
    try:
        launch = language.standalone(solution, builder)
        ran = _run(launch, b"1 2\n", builder)
        if not ran.succeeded:
            return Outcome(Status.FAILED, f"{ran.describe()}\n{ran.stderr[:600]}".strip())
        if ran.stdout.split() != [b"3"]:
            printed = ran.stdout[:80].decode(errors="replace")
            return Outcome(Status.FAILED, f"for 1 + 2 it printed {printed!r}")
        if builder.options.sanitize and _run(launch, b"5 5\n", builder).succeeded:
            return Outcome(Status.FAILED, "a read past the end of an array went unnoticed")
    except Unavailable as reason:
        return Outcome(Status.MISSING, str(reason))
    except CompileError as error:
        return Outcome(Status.FAILED, f"it does not compile\n{str(error)[:600]}".strip())
    except JudgeError as error:
        return Outcome(Status.FAILED, str(error)[:600])
    return Outcome(Status.PASSED)


def _run(launch: Launch, stdin: bytes, builder: Builder) -> Execution:
    return builder.pool.run(Job(launch, _SECONDS, 3 * _SECONDS, 1024 * MB, stdin=stdin))


def _compare(language: Language, ours: Toolchain | None, site: Site) -> Comparison | None:
    level, is_sure = site.fact(language.name)
    if level is None:
        return None
    theirs, is_older = _dotted(level), bool(ours and ours.level < level)
    if runtime := site.fact("runtimes", language.name).value:
        theirs += f" on {runtime}"
    compiler = site.fact("compiler").value if language.can_be_sanitized else None
    if compiler:
        theirs += f" on {compiler.family} {_dotted(compiler.version)}".rstrip()
    if ours is None:
        return Comparison(site.name, theirs, is_sure, "", False)
    if compiler and compiler.family == ours.name:
        is_older |= (int(ours.version.partition(".")[0]),) < compiler.version[:1]
    here = f"{_dotted(ours.level)} on {ours.name} {ours.version}"
    return Comparison(site.name, theirs, is_sure, here, is_older)


def _dotted(version: Sequence[int]) -> str:
    return ".".join(map(str, version))
