"""A problem's own checker: a Python function, or a testlib or Kattis program."""

import json
import re
import shlex
from pathlib import Path

from judge.execution.job import Execution, Job, with_task
from judge.execution.pool import Pool
from judge.formats.text import encode, read_text
from judge.judging.referee import Checker
from judge.judging.session import Session
from judge.judging.traces import in_users_terms
from judge.languages.builder import CompileError
from judge.languages.diagnosis import Diagnosis
from judge.languages.language import Unavailable
from judge.languages.python import Python, launch_as
from judge.model.case import MB, Case, Limits, Solution
from judge.model.errors import Place, UserError, clip
from judge.model.results import Mismatch, Output
from judge.model.settings import Options
from judge.styles.style import Style
from judge.workspace.problem import Problem
from judge.workspace.solutions import read_solution

_LIMITS = Limits(time=10, memory=1024 * MB)
_FEEDBACK = "judgemessage.txt"
_REFUSED = "the checker refused the output"
# Exit statuses that accept, and that reject. Any other is the checker's own failure.
_STATUSES = {"testlib": (0, (1, 2, 4, 8)), "kattis": (42, (43,))}
_CRASH = re.compile(r"^(Traceback \(most|Exception in thread|  File \"|\w+(\.\w+)*Exception)", re.M)


def own_checker(session: Session, problem: Problem, path: Path) -> Checker:
    """Raises Unavailable."""
    checker = read_solution(path)
    protocol = problem.checker_protocol or _guess_protocol(path, checker.source)
    if protocol == "function":
        return _as_function(checker, problem.style, session.pool)
    return _as_program(checker, protocol, session, problem)


def _guess_protocol(path: Path, source: str) -> str:
    if path.suffix in Python.extensions and not re.search(r"\bargv\b|\bargparse\b", source):
        return "function"
    is_kattis = "validate.h" in source or all(re.search(rf"\b{n}\b", source) for n in (42, 43))
    return "kattis" if is_kattis and "testlib" not in source else "testlib"


def _failed(checker: Solution, case: Case, ran: Execution) -> UserError:
    said = in_users_terms(ran.stderr, checker, Diagnosis())
    cause = f"the checker failed on case {clip(case.name)!r} ({ran.describe()})"
    return UserError(cause, "mend the checker", Place(checker.path), said.strip()[-1500:])


def _as_function(checker: Solution, style: Style, pool: Pool) -> Checker:
    if not re.search(r"^(def check\b|check\s*=)", checker.source, re.MULTILINE):
        fix = "write `def check(input, output, answer)`"
        raise UserError("the checker has no function named check", fix, Place(checker.path))
    launch = launch_as("driver", checker, Options())
    job = Job(launch, _LIMITS.time, 3 * _LIMITS.time, _LIMITS.memory)

    def check(case: Case, output: Output) -> Mismatch | None:
        offered = {
            "input": style.input_value(case.input),
            "output": style.output_value(output.text),
            "answer": case.answer and style.output_value(case.answer),
            "arguments": style.arguments_after(output),
            "returned": json.loads(output.returned),
        }
        ran = pool.run(with_task(job, {"mode": "check"}, [json.dumps(offered)]))
        if not (ran.succeeded and ran.replies):
            raise _failed(checker, case, ran)
        passed, message = json.loads(ran.replies[0].fields[0])
        return None if passed else Mismatch(clip(message, 300) or _REFUSED)

    return check


def _as_program(checker: Solution, protocol: str, session: Session, problem: Problem) -> Checker:
    as_problem = Problem(problem.slug, problem.root, limits=_LIMITS)
    headers = {header.name: read_text(header) for header in checker.path.parent.glob("*.h")}
    try:
        job = session.program(as_problem, checker, Options(cold=True), headers).job("")
    except Unavailable as reason:
        raise Unavailable(f"the checker cannot run: {reason}") from None
    except CompileError as error:
        cause = "the checker does not compile"
        raise UserError(cause, "mend it", Place(checker.path), str(error)[:1500]) from None
    is_kattis, (accept, reject) = protocol == "kattis", _STATUSES[protocol]
    names = ("input", "answer", "./") if is_kattis else ("input", "output", "answer")
    command = (*job.launch.command, *names, *shlex.split(problem.checker_arguments))
    job = job._replace(launch=job.launch._replace(command=command), collect=_FEEDBACK, keep=1 << 16)

    def check(case: Case, output: Output) -> Mismatch | None:
        given = encode(problem.style.input_as_file(case.input))
        printed = output.text.encode(errors="surrogateescape")
        files = {"input": given, "output": printed, "answer": encode(case.answer or "")}
        stdin = printed if is_kattis else b""
        ran = session.pool.run(job._replace(stdin=stdin, scratch_files=files))
        # A program that throws exits with 1, which must not pass for testlib's "wrong answer".
        if not ran.exited or ran.code not in (accept, *reject) or _CRASH.search(ran.stderr):
            raise _failed(checker, case, ran)
        said = (ran.collected or b"").decode(errors="replace") or ran.stderr
        message = clip(" ".join(said.split()), 300) or _REFUSED
        return None if ran.code == accept else Mismatch(message)

    return check
