"""judge add"""

import re
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from judge.cli.pasting import read_pasted
from judge.formats.text import ending_in_newline
from judge.judging.session import Reference, Session
from judge.model.case import Case
from judge.model.errors import Place, UserError
from judge.report.terminal import escaped, fitted
from judge.workspace.case_files import blamed_on, read_cases
from judge.workspace.root import Workspace
from judge.workspace.saving import save_cases


def _label(names: str) -> re.Pattern[str]:
    return re.compile(rf"(?im)^(?:{names})(?:[ \t]*[:：][ \t]*\n?|[ \t]*\n)")


_INPUT = _label("(?:Last executed )?Input|最后执行的输入|输入")
_OUTPUT = _label("Output|输出")
_EXPECTED = _label("Expected(?: output)?|预期结果")
_ASIDE = _label("Stdout|标准输出|Explanation|解释|Use Testcase|Open Testcase|添加到测试用例")


def main(arguments: Namespace) -> int:
    workspace = Workspace.find(Path.cwd())
    problem = workspace.problem(arguments.problem)
    pasted, origin = read_pasted(arguments.input, "the input")
    given, expected = _split(pasted)
    if not given.strip():
        raise UserError("the input is empty", "paste it, or name a file", Place(origin))
    with blamed_on(origin, "correct it, or pass --unchecked"):
        text = problem.style.input_from_text(ending_in_newline(given))
        if not arguments.unchecked:
            problem.check_input(text)
    if arguments.output:
        expected, origin = read_pasted(arguments.output, "the expected output")
    name, why = (" ".join(words.split()) for words in (arguments.name, arguments.why))
    case = Case(name, text, why=why, unchecked=arguments.unchecked)
    if any(known.name == name and known.input != text for known in read_cases(problem)):
        raise UserError(f"another case is named {name!r}", "choose another --name")

    if expected is not None:
        with blamed_on(origin):
            answer = problem.style.answer_from_text(ending_in_newline(expected), text)
        case = replace(case, answer=answer)
    elif problem.reference:
        with Session(workspace) as session:
            case = replace(case, answer=Reference(session, problem).required_answer(case))
    else:
        fix = "give it as a second file or under a line `Expected:`, or name a `reference:`"
        raise UserError("the case has no expected output", fix, problem.place)
    ((saved, is_new),) = save_cases(problem, [case], "added")
    if not is_new:
        print(escaped(f"This input is already case {saved.name}, at {saved.place}"))
        return 0
    print(escaped(f"Added {saved.name} in {saved.place}"))
    if expected is None and problem.reference:
        print(fitted(f"{problem.reference.name} answers {(case.answer or '').rstrip()}", 79))
    return 0


def _split(text: str) -> tuple[str, str | None]:
    """Sites show Input, Output and Expected; where there are both, Output is the wrong one."""
    if start := _INPUT.match(text.lstrip()):
        text = text.lstrip()[start.end() :].lstrip("\n")
    label = _EXPECTED.search(text) or (start and _OUTPUT.search(text))
    if not start and not label:
        return text, None
    labels = (label, _OUTPUT.search(text) if start else None)
    text_before = text[: min((found.start() for found in labels if found), default=len(text))]
    given = next(filter(str.strip, _ASIDE.split(text_before)), "").rstrip("\n")
    return given, _ASIDE.split(text[label.end() :])[0].strip("\n") if label else None
