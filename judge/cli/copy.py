"""judge copy"""

import re
import shutil
import subprocess
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from judge.analyses.site_check import check_for_site
from judge.cli.common import UNEXPECTED, open_session, run_prefix, tell
from judge.model.errors import Place, UserError
from judge.report.failures import surprises
from judge.report.progress import ProgressLine
from judge.report.terminal import Terminal, escaped
from judge.workspace.solutions import read_solution

_CLIPBOARDS = (
    ("pbcopy",),
    ("wl-copy",),
    ("xclip", "-selection", "clipboard"),
    ("xsel", "--clipboard", "--input"),
    ("clip.exe",),
)


def main(arguments: Namespace) -> int:
    path = Path(arguments.file).absolute()
    solution = read_solution(path)
    with open_session(arguments, cold=True) as session, ProgressLine() as progress:
        workspace = session.workspace
        slug = arguments.problem or workspace.slug_of(path)
        if slug is None:
            cause = "the file is not under solutions/<problem>/"
            raise UserError(cause, "name its problem with --problem", Place(path))
        problem = workspace.problem(slug)
        site = workspace.site(arguments.site or problem.site)
        check = check_for_site(session, problem, solution, site, progress)

    if not check.result.ok:
        prefix = [*run_prefix(arguments), "--cold"]
        print(surprises([check.result], Terminal.of(sys.stderr), prefix) + "\n", file=sys.stderr)
    for concern in check.concerns:
        level = "error" if concern.is_certain else "warning"
        tell(f"{Place(path, concern.line)}: {level}: {concern.text}")
    if check.is_refused and not arguments.force:
        tell(f"Not copied, since it would fail on {site.name}; --force overrides.")
        return UNEXPECTED
    is_copied = sys.stdout.isatty() and _to_clipboard(solution.pasted, solution.source)
    if not sys.stdout.isatty():
        sys.stdout.buffer.write(solution.pasted)
    elif not is_copied:
        print(re.sub(r"[^\t\n]+", lambda piece: escaped(piece[0]), solution.source))
    sys.stdout.flush()
    passed = f"{solution.name} passed {check.result.passed}/{len(check.result.cases)} cases"
    tell(f"{passed} and is on the clipboard." if is_copied else f"{passed}.")
    if problem.url:
        tell(f"Paste it at {problem.url}")
    return 0


def _to_clipboard(data: bytes, text: str) -> bool:
    quiet = subprocess.DEVNULL
    for command in (command for command in _CLIPBOARDS if shutil.which(command[0])):
        given = text.encode("utf-16-le") if command[0] == "clip.exe" else data
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(command, input=given, stdout=quiet, stderr=quiet, timeout=5, check=True)
            return True
    return False
