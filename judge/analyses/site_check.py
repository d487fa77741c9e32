"""Runs a solution as its site would, to find what `judge run` is too lenient to show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from judge.judging.engine import Assignment, Progress, Run
from judge.judging.program import Program
from judge.judging.referee import judge_case
from judge.judging.selection import required_cases
from judge.judging.session import Session
from judge.judging.tally import SolutionResult
from judge.model.case import Case, Solution
from judge.model.results import CaseResult, Concern
from judge.model.settings import Site
from judge.model.verdict import Verdict
from judge.workspace.problem import Problem
from judge.workspace.root import Workspace


@dataclass(frozen=True)
class SiteCheck:
    result: SolutionResult
    concerns: list[Concern]

    @property
    def is_refused(self) -> bool:
        return any(concern.is_certain for concern in self.concerns)


def inspect_source(
    workspace: Workspace, problem: Problem, solution: Solution, site: Site
) -> Iterator[Concern]:
    size = len(solution.pasted)
    if (limit := site.fact("source_limit")).value and size > limit.value:
        takes = site.said_to(limit, "takes")
        yield Concern(f"the file has {size:,} bytes; {takes} {limit.value:,}", limit.is_sure)
    if language := workspace.language_of(solution.path):
        yield from language.concerns(solution, problem.style.owner, site)


def check_for_site(
    session: Session, problem: Problem, solution: Solution, site: Site, progress: Progress
) -> SiteCheck:
    """The session should be a cold one."""
    to_pass = replace(solution, expected=Verdict.AC)
    assignment = Assignment(problem, [to_pass], required_cases(problem))
    (result,) = Run(session, [assignment], progress=progress).execute()
    concerns = list(inspect_source(session.workspace, problem, solution, site))
    if failure := result.smallest_failure:
        concerns.append(Concern(f"it is {failure.verdict} on case {failure.case.name}", True))
    elif result.verdict is Verdict.SKIP:
        concerns.append(Concern(f"it could not be run here: {result.cases[-1].message}"))
    else:
        cases, program = [cell.case for cell in result.cases], session.program(problem, solution)
        concerns += _from_the_run(result.cases)
        if site.one_process is not False:
            concerns += _shared_process(session, program, cases, site)
        concerns += _stock_stack(session, program, cases, site, progress)
    return SiteCheck(result, concerns)


def _from_the_run(cells: Sequence[CaseResult]) -> Iterator[Concern]:
    if noisy := next((cell for cell in cells if cell.printed_aside), None):
        yield Concern(f"it prints on case {noisy.case.name}; leftover prints cost time on the site")
    if slow := next((cell for cell in cells if cell.near_limit), None):
        yield Concern(f"it {slow.message} on case {slow.case.name}")


def _shared_process(
    session: Session, program: Program, cases: Sequence[Case], site: Site
) -> Iterator[Concern]:
    """Twice through, so that even a single case meets what it left behind."""
    twice = [*cases, *cases]
    limits = replace(program.limits, time=program.limits.time * min(len(twice), 10))
    job = program.runner.feed_together(program.blank_job(limits), [case.input for case in twice])
    if job is None:
        return
    check = session.checker(program.problem)
    for case, reply in zip_longest(twice, session.pool.run(job).replies):
        output = reply and program.output_of(reply, case.input)
        if not output or check(case, output):
            does = "runs" if site.one_process else "may run"
            yield Concern(
                f"state leaks between cases: {case.name} passes alone but fails after others, and "
                f"{site.name} {does} all of them in one process; reset globals and class "
                "variables on each call"
            )
            return


def _stock_stack(
    session: Session, program: Program, cases: Sequence[Case], site: Site, progress: Progress
) -> Iterator[Concern]:
    source = program.language.with_stock_stack(program.solution.source)
    options = session.options._replace(stock_stack=True, cold=False)
    stock = session.program(program.problem, replace(program.solution, source=source), options)
    check = session.checker(program.problem)

    def crashes(index: int) -> bool:
        progress("on a stock stack", index, len(cases))
        return judge_case(stock, cases[index], check, session.pool).verdict is Verdict.RE

    crashed = session.pool.map(crashes, range(len(cases)))
    if any(crashed):
        stance = {True: "is known to give", False: "does not give", None: "is not known to give"}
        text = f"case {cases[crashed.index(True)].name} passes only with a deep stack, which "
        yield Concern(f"{text}{site.name} {stance[site.deep_stack]}", site.deep_stack is False)
