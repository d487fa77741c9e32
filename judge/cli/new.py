"""judge new"""

from argparse import Namespace
from pathlib import Path

from judge.cli.init import DATA
from judge.formats.writing import create_files, is_plain_name
from judge.model.errors import Place, UserError, short_path, suggest
from judge.report.terminal import Terminal, escaped, wrapped
from judge.workspace.case_files import read_cases
from judge.workspace.problem import Problem
from judge.workspace.root import Workspace, require_slug


def main(arguments: Namespace) -> int:
    workspace = Workspace.find(Path.cwd())
    files: dict[Path, str] = {}
    if arguments.problem in workspace.slugs():
        problem = workspace.problem(arguments.problem)
        if not arguments.file:
            fix = f"to start a solution, run `judge new {problem.slug} mine.py`"
            raise UserError("this problem already exists", fix, Place(problem.folder))
    else:
        problem = Problem(require_slug(arguments.problem), workspace.root)
        for name in "problem.yaml", "cases.yaml":
            template = (DATA / "templates" / name).read_text("utf-8")
            files[problem.folder / name] = template.replace("@SLUG@", problem.slug)
    if arguments.file:
        path = _solution_path(problem, arguments.file)
        languages = workspace.languages
        if path.suffix not in languages:
            cause = f"no language uses {path.name!r}'s extension"
            raise UserError(cause, suggest(path.suffix, languages))
        language = languages[path.suffix]
        opening = f"{language.comment} Idea:\n{language.comment} Time O(?). Space O(?).\n"
        files[path] = opening + problem.style.starter(language, read_cases(problem))
    create_files(files)
    for path in files:
        print(escaped(f"wrote {short_path(path)}"))
    for guess in problem.style.guesses:
        print(wrapped(f"note: {guess}", Terminal.of(), ""))
    return 0


def _solution_path(problem: Problem, name: str) -> Path:
    given = Path(name)
    is_in_place = given.name == name or given.absolute().parent == problem.solutions_folder
    if not (is_in_place and is_plain_name(given.name)) or given.name.startswith("_"):
        cause = f"{name!r} cannot be a solution's name"
        raise UserError(cause, "give a plain name, such as bfs.py")
    return problem.solutions_folder / (given.name if given.suffix else f"{given.name}.py")
