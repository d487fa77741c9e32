"""judge doctor"""

import tempfile
from argparse import Namespace
from pathlib import Path

from judge.analyses.checkup import check_up
from judge.cli.common import UNEXPECTED, chosen_interpreter
from judge.execution.store import Store
from judge.judging.session import Session
from judge.languages.builder import Builder
from judge.model.case import MB
from judge.model.errors import UserError
from judge.model.settings import Options
from judge.report.doctor_report import doctor_json, doctor_text
from judge.report.terminal import Terminal
from judge.workspace.root import Workspace


def main(arguments: Namespace) -> int:
    options = Options(interpreter=chosen_interpreter(arguments))
    with tempfile.TemporaryDirectory(prefix="judge-doctor-") as name:
        empty = Path(name).resolve()
        try:
            workspace = Workspace.find(Path.cwd())
        except UserError:
            workspace = Workspace(empty)
        sites = list(map(workspace.site, workspace.site_names))
        languages = dict.fromkeys(workspace.languages.values())
        with Session(workspace, options, arguments.jobs) as session:
            # In a store of its own, everything is really built.
            pool, anywhere = session.pool, workspace.site("generic")
            builder = Builder(Store(empty), pool, options, anywhere, 256 * MB, {})
            checkups = pool.map(lambda language: check_up(language, builder, sites), languages)
    print(doctor_json(checkups) if arguments.json else doctor_text(checkups, Terminal.of()))
    return 0 if all(checkup.ok for checkup in checkups) else UNEXPECTED
