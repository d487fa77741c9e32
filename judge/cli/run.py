"""judge run"""

from argparse import Namespace

from judge.cli.common import UNEXPECTED, open_session, run_prefix, tell
from judge.cli.main import INTERRUPTED
from judge.judging.engine import Run
from judge.judging.selection import select
from judge.model.errors import UserError, suggest
from judge.report.progress import ProgressLine
from judge.report.terminal import Terminal


def main(arguments: Namespace) -> int:
    if arguments.debug or arguments.debugger:
        from judge.cli.debug import debug

        return debug(arguments)
    _check_format(arguments.format)
    interrupted = False
    options = {
        "cold": arguments.cold,
        "stock_stack": arguments.stock_stack,
        "sanitize": arguments.sanitize,
    }
    with open_session(arguments, **options) as session, ProgressLine() as progress:
        assignments = select(
            session.workspace, arguments.targets, arguments.solution, arguments.text
        )
        for assignment in assignments:
            if not assignment.solutions:
                tell(f"{assignment.problem.slug} has no solutions yet")
        run = Run(session, [a for a in assignments if a.solutions], arguments.all, progress)
        try:
            results = run.execute()
        except KeyboardInterrupt:
            results, interrupted = run.results(), True
    if arguments.json:
        from judge.report.json_output import run_json

        print(run_json(results, interrupted, []))
    else:
        from judge.report.run_report import run_report

        terminal = Terminal.of() if arguments.format == "simple" else Terminal(width=200)
        prefix = run_prefix(arguments)
        known = [r for r in results if not interrupted or any(cell.cpu for cell in r.cases)]
        print(run_report(known, terminal, prefix, arguments.format, arguments.verbose))
    if interrupted:
        tell("interrupted: the cases that were not run count as SKIP")
        return INTERRUPTED
    return 0 if all(result.ok for result in results) else UNEXPECTED


def _check_format(name: str) -> None:
    if name != "simple":
        from judge.report.tables import table_formats

        if name not in table_formats():
            raise UserError(f"unknown table style {name!r}", suggest(name, table_formats()))
