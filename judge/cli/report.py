"""judge report"""

from argparse import Namespace
from pathlib import Path

from judge.analyses.bench import BenchRunner
from judge.cli.common import UNEXPECTED, open_session
from judge.formats.writing import replace_file
from judge.judging.engine import Run
from judge.judging.selection import select
from judge.model.errors import Place, UserError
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
    chapters = []
    with open_session(arguments) as session, ProgressLine() as progress:
        for assignment in select(session.workspace, arguments.problems):
            if assignment.solutions:
                results = Run(session, [assignment], progress=progress).execute()
                bench = BenchRunner(session, assignment.problem, progress)
                measured = bench.run(assignment.solutions, arguments.seconds, results)
                chapters.append(Chapter(results, measured))
    replace_file(path, render_page(chapters).encode())
    print(escaped(f"wrote {arguments.output}"))
    return 0 if all(result.ok for each in chapters for result in each.results) else UNEXPECTED


def _require_writable(path: Path) -> None:
    if path.is_dir() or not path.parent.is_dir():
        cause = "a report cannot be written here"
        raise UserError(cause, "name a file in a folder that exists", Place(path))
    if path.exists() and path.suffix not in (".html", ".htm"):
        raise UserError("this file exists and is not a report", "name another with -o", Place(path))
