"""judge stress"""

import random
from argparse import Namespace
from dataclasses import replace

from judge.analyses.stress import StressSearch
from judge.cli.common import UNEXPECTED, open_session, run_prefix, tell
from judge.cli.main import INTERRUPTED
from judge.model.errors import short_path
from judge.report.failures import failure_report, rerun_command
from judge.report.progress import ProgressLine
from judge.report.stress_report import coverage, how_it_was_found, stress_json
from judge.report.terminal import Terminal, escaped
from judge.workspace.saving import save_cases


def main(arguments: Namespace) -> int:
    seed = random.randrange(1_000_000) if arguments.seed is None else arguments.seed
    with open_session(arguments) as session, ProgressLine() as progress:
        problem = session.workspace.problem(arguments.problem)
        solution = session.workspace.solution(problem, arguments.solution)
        stress = StressSearch(session, problem, solution, seed, progress)
        tell(f"seed {seed}")
        if solution.path == problem.reference:
            tell(f"{solution.name} is the reference, so only a crash or a limit can show")
        outcome = stress.run(arguments.seconds)

    failure, saved, name, is_new = outcome.failure, None, "", False
    if failure and failure.result.case.answer is None:
        tell("The reference is too slow to answer this input, so it cannot be saved as a case.")
    elif failure and not arguments.no_save:
        why = f"{solution.name} gave {failure.result.verdict} on this."
        ((case, is_new),) = save_cases(problem, [replace(failure.result.case, why=why)], "found")
        saved, name = case.place.path if case.place else None, case.name
    terminal = Terminal.of()
    if arguments.json:
        print(stress_json(problem, outcome, saved))
    elif failure:
        rerun = rerun_command(problem, solution, name, run_prefix(arguments)) if saved else ""
        print(failure_report(problem, solution, failure.result, terminal, rerun))
        print("\n" + how_it_was_found(outcome, terminal) + f"\nRepeat with --seed {seed}.")
        if saved:
            print(escaped(f"{'Saved as' if is_new else 'Already a case in'} {short_path(saved)}"))
    else:
        print(coverage(outcome, terminal) + f"\nRepeat with --seed {seed}.")
    return UNEXPECTED if failure else INTERRUPTED if outcome.is_interrupted else 0
