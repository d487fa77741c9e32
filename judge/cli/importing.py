"""judge import"""

from argparse import Namespace
from pathlib import Path

from judge.cli.pasting import read_pasted
from judge.importers.draft import Code
from judge.importers.install import install, slug_for
from judge.importers.recognise import draft_from_path, draft_from_text
from judge.languages.language import Language
from judge.report.import_report import import_report
from judge.report.terminal import Terminal
from judge.workspace.root import Workspace
from judge.workspace.solutions import read_solution


def main(arguments: Namespace) -> int:
    workspace = Workspace.find(Path.cwd())
    code = None
    if arguments.code:
        solution = read_solution(Path(arguments.code).absolute())
        code = Code(solution, workspace.language_of(solution.path) or Language())
    if arguments.source == "-":
        text, origin = read_pasted("-", "the problem's page")
        draft = draft_from_text(text, code, origin)
    else:
        draft = draft_from_path(Path(arguments.source).absolute(), code)
    if code:
        draft.solutions[code.solution.name] = code.solution.pasted
    slug = slug_for(draft, workspace) if arguments.slug is None else arguments.slug
    print(import_report(install(draft, workspace, slug), Terminal.of()))
    return 0
