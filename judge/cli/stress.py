"""judge stress"""

import random
import sys
from argparse import Namespace
from dataclasses import replace

from judge.analyses.probe import Failure
from judge.analyses.stress import StressSearch
from judge.cli.common import UNEXPECTED, open_session, run_prefix, tell
from judge.cli.main import INTERRUPTED
from judge.model.case import Case, Solution
from judge.model.errors import JudgeError, UserError, short_path
from judge.report.failures import failure_report, rerun_command
from judge.report.progress import ProgressLine
from judge.report.stress_report import coverage, how_it_was_found, stress_json
from judge.report.terminal import Terminal, escaped
from judge.workspace.problem import Problem
from judge.workspace.saving import save_cases


def main(arguments: Namespace) -> int:
    seed = random.randrange(1_000_000) if arguments.seed is None else arguments.seed
    with open_session(arguments) as session, ProgressLine() as progress:
        problem = session.workspace.problem(arguments.problem)
        solution = session.workspace.solution(problem, arguments.solution)
        stress = StressSearch(session, problem, solution, seed, progress)
        tell(f"seed {seed}")
        if solution.path == problem.reference and not problem.checker_file:
            tell(f"{solution.name} is the reference, so only a crash or a limit can show")
        outcome = stress.run(arguments.seconds)

    saved, is_new, unsaved = None, False, None
    try:
        if outcome.failure and outcome.failure.result.case.answer is None:
            tell("The reference is too slow to answer this input, so it cannot be saved as a case.")
        elif outcome.failure and not arguments.no_save:
            saved, is_new = _save(problem, solution, outcome.failure, outcome.needs_sanitizers)
    except (
        UserError,
        JudgeError,
        OSError,
    ) as error:  # It is told after the failure, which matters more.
        unsaved = error
    path = saved.place.path if saved and saved.place else None
    terminal = Terminal.of()
    if arguments.json:
        print(stress_json(problem, outcome, path))
    elif outcome.failure:
        prefix = run_prefix(arguments) + ["--sanitize"] * outcome.needs_sanitizers
        rerun = rerun_command(problem, solution, saved.name, prefix) if saved else ""
        print(failure_report(problem, solution, outcome.failure.result, terminal, rerun))
        print("\n" + how_it_was_found(outcome, terminal) + f"\nRepeat with --seed {seed}.")
        if path:
            print(escaped(f"{'Saved as' if is_new else 'Already a case in'} {short_path(path)}"))
    else:
        print(coverage(outcome, terminal) + f"\nRepeat with --seed {seed}.")
    sys.stdout.flush()
    if unsaved:
        tell(f"{unsaved}\nThe failing input was not saved.")
    if outcome.failure:
        return UNEXPECTED
    if outcome.unjudged and not outcome.is_interrupted:
        raise outcome.unjudged[0]
    return INTERRUPTED if outcome.is_interrupted else 0


def _save(
    problem: Problem, solution: Solution, failure: Failure, needs_sanitizers: bool
) -> tuple[Case, bool]:
    how = ", with --sanitize" if needs_sanitizers else ""
    why = f"{solution.name} gave {failure.result.verdict} on this{how}."
    return save_cases(problem, [replace(failure.case_to_save, why=why)], "found")[0]
