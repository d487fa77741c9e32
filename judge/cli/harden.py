"""judge harden"""

from argparse import Namespace

from judge.analyses.harden import MutationSearch
from judge.cli.common import chosen_solutions, open_session
from judge.cli.main import INTERRUPTED
from judge.model.errors import JudgeError, UserError
from judge.report.progress import ProgressLine
from judge.report.stress_report import harden_json, harden_report
from judge.report.terminal import Terminal, escaped_lines
from judge.workspace.saving import dump_cases, save_cases


def main(arguments: Namespace) -> int:
    with open_session(arguments) as session, ProgressLine() as progress:
        problem = session.workspace.problem(arguments.problem)
        solutions = chosen_solutions(session.workspace, problem, arguments.solution)
        search = MutationSearch(session, problem, arguments.seed, progress)
        outcome = search.run(solutions, arguments.seconds)
    stored, unsaved = [], None
    try:
        if outcome.new_cases and not arguments.no_save:
            stored = save_cases(problem, outcome.new_cases, "hardened")
    except (
        UserError,
        JudgeError,
        OSError,
    ) as error:  # It is told after the findings, which matter more.
        unsaved = error
    saved = next((case.place.path for case, is_new in stored if is_new and case.place), None)
    if arguments.json:
        print(harden_json(problem, outcome, saved), flush=True)
    else:
        print(harden_report(outcome, saved, Terminal.of()), flush=True)
        if unsaved:
            print("\n" + escaped_lines(dump_cases(problem, outcome.new_cases)), flush=True)
    if unsaved:
        raise unsaved
    return INTERRUPTED if outcome.is_interrupted else 0
