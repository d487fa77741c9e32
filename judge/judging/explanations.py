"""Adds to a failure what its report shows: the trace, the prints and the likely cause."""

from dataclasses import replace

from judge.judging import hints, traces
from judge.judging.findings import Finding, finding_in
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
    finding = finding_in(ran.stderr, solution) if language.can_be_sanitized else None
    stderr = finding.stderr if finding else ran.stderr
    printed, trace = traces.split_stderr(stderr, solution, language.diagnosis)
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
    result = replace(result, message=_hinted(message, hint), evidence=evidence)
    return with_finding(result, finding) if finding else result


def with_finding(result: CaseResult, finding: Finding) -> CaseResult:
    """It leads the report, and takes the place of any guess at the cause."""
    evidence = result.evidence or Evidence(headline=result.message)
    said, hint = (finding.text, "") if finding.text else (evidence.headline, evidence.hint)
    headline = f"{finding.place}: {said}"
    if result.verdict is Verdict.WA and finding.text:
        headline += f"; {evidence.headline}"
    trace = "\n".join(filter(None, (evidence.trace, finding.calls)))
    evidence = evidence._replace(headline=headline, hint=hint, trace=trace)
    return replace(result, message=_hinted(headline, hint), evidence=evidence)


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
