"""judge report"""

from argparse import Namespace
from pathlib import Path

from judge.analyses.bench import BenchRunner
from judge.analyses.budget import shortfall
from judge.cli.common import UNEXPECTED, note_checker_failures, open_session, tell
from judge.formats.writing import replace_file
from judge.judging.engine import Run
from judge.judging.selection import select
from judge.model.errors import Faults, Place, UserError
from judge.report.progress import ProgressLine
from judge.report.terminal import escaped


def main(arguments: Namespace) -> int:
    try:
        from judge.report.page import Chapter, render_page
    except ModuleNotFoundError as error:
        fix = "pip install Jinja2 matplotlib Pygments (under pipx: pipx inject judge ...)"
        raise UserError(f"judge report needs {error.name}", fix) from None
    path = Path(arguments.output).absolute()
    _require_writable(path)
    chapters, faults = [], Faults()
    with open_session(arguments) as session, ProgressLine() as progress:
        chosen = select(session.workspace, arguments.problems, faults=faults)
        for assignment in (each for each in chosen if each.solutions):
            with faults.gather():
                run = Run(session, [assignment], progress=progress)
                bench = BenchRunner(session, assignment.problem, progress)
                measured = bench.run(assignment.solutions, arguments.seconds, run)
                if measured.is_interrupted:
                    raise KeyboardInterrupt
                for note in shortfall(measured.unreached, is_interrupted=False):
                    tell(f"{assignment.problem.slug}: {note}")
                results = run.results()
                note_checker_failures(results, faults)
                chapters.append(Chapter(results, measured))
    if chapters:
        replace_file(path, render_page(chapters).encode())
        print(escaped(f"wrote {arguments.output}"), flush=True)
    faults.raise_any()
    return 0 if all(result.ok for each in chapters for result in each.results) else UNEXPECTED


def _require_writable(path: Path) -> None:
    if path.is_dir() or not path.parent.is_dir():
        cause = "a report cannot be written here"
        raise UserError(cause, "name a file in a folder that exists", Place(path))
    if path.exists() and path.suffix not in (".html", ".htm"):
        raise UserError("this file exists and is not a report", "name another with -o", Place(path))
