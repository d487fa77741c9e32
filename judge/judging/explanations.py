"""Adds to a failure what its report shows: the trace, the prints and the likely cause."""

from dataclasses import replace

from judge.judging import hints, traces
from judge.judging.program import Program
from judge.languages.language import Language
from judge.model.case import Case, Solution
from judge.model.errors import clip
from judge.model.results import CaseResult, Evidence, Mismatch
from judge.model.verdict import Verdict
from judge.styles.runner import Attempt
from judge.workspace.problem import Problem

_MOST_PRINTED = 4000


def explained(
    result: CaseResult, program: Program, tried: Attempt, mismatch: Mismatch | None
) -> CaseResult:
    problem, solution, language = program.problem, program.solution, program.language
    ran, output = tried.ran, tried.output
    printed, trace = traces.split_stderr(ran.stderr, solution, language.diagnosis)
    if output is None or not program.runner.answers_on_stdout:
        printed = ran.stdout[:_MOST_PRINTED].decode(errors="surrogateescape") + printed
    message = mismatch.message if mismatch else tried.message
    error = clip(traces.error_line(trace, language.diagnosis), 200)
    if result.verdict is Verdict.RE and error:
        message = error if ran.exited and ran.code == 1 else f"{error}; {message}"
    if output and not trace:
        hint = hints.for_wrong_answer(problem, result.case, output, ran)
    else:
        hint = hints.for_failure(result.verdict, trace, ran, problem, solution, language)
    evidence = Evidence(
        output.text if output else None, mismatch, message, hint, trace, printed[:_MOST_PRINTED]
    )
    return replace(result, message=_hinted(message, hint), evidence=evidence)


def compile_failure(
    said: str, case: Case, problem: Problem, solution: Solution, language: Language
) -> CaseResult:
    trace = traces.compiler_errors(said, solution, language.diagnosis)
    hint = hints.for_failure(Verdict.CE, trace, None, problem, solution, language)
    message = _hinted(clip(trace.partition("\n")[0], 300), hint)
    evidence = Evidence(headline="it does not compile", hint=hint, trace=trace)
    return CaseResult(case, Verdict.CE, message=message, evidence=evidence)


def _hinted(message: str, hint: str) -> str:
    return f"{message} ({hint})" if hint else message
