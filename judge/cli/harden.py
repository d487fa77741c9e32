"""judge harden"""

from argparse import Namespace

from judge.analyses.harden import MutationSearch
from judge.cli.common import chosen_solutions, open_session
from judge.cli.main import INTERRUPTED
from judge.report.progress import ProgressLine
from judge.report.stress_report import harden_json, harden_report
from judge.report.terminal import Terminal
from judge.workspace.saving import save_cases


def main(arguments: Namespace) -> int:
    with open_session(arguments) as session, ProgressLine() as progress:
        problem = session.workspace.problem(arguments.problem)
        solutions = chosen_solutions(session.workspace, problem, arguments.solution)
        search = MutationSearch(session, problem, arguments.seed, progress)
        outcome = search.run(solutions, arguments.seconds)
    stored = [] if arguments.no_save else save_cases(problem, outcome.new_cases, "hardened")
    saved = next((case.place.path for case, is_new in stored if is_new and case.place), None)
    if arguments.json:
        print(harden_json(problem, outcome, saved))
    else:
        print(harden_report(outcome, saved, Terminal.of()))
    return INTERRUPTED if outcome.is_interrupted else 0
