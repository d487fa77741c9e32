"""What `judge import` and `judge listen` print."""

from judge.importers.install import Installed
from judge.model.errors import short_path
from judge.report.terminal import Terminal, counted, escaped, megabytes, wrapped

_MOST_FILES = 8


def import_report(installed: Installed, terminal: Terminal, suffix: str = ".py") -> str:
    """`suffix` is that of the solution which the user is likely to start."""
    problem, limits = installed.problem, installed.problem.limits
    known = f", {installed.known_cases} already there" if installed.known_cases else ""
    heading = f"{counted(installed.new_cases, 'new case')}{known}, from {installed.origin}"
    facts = f"{limits.time:g} s, {megabytes(limits.memory)}"
    facts += f", checker {problem.checker}" if problem.checker != "lines" else ""
    lines = [f"{terminal.paint(escaped(problem.slug), 'bold')}: {heading}"]
    lines.append(wrapped(f"{problem.style.describe()}; {facts}", terminal))
    lines += [f"  mended {escaped(short_path(path))}" for path in installed.mended]
    lines += [f"  wrote {escaped(short_path(path))}" for path in installed.files[:_MOST_FILES]]
    if len(installed.files) > _MOST_FILES:
        lines.append(f"  and {counted(len(installed.files) - _MOST_FILES, 'more file')}")
    for note in installed.notes:
        lines.append(terminal.paint(wrapped(f"note: {note}", terminal), "yellow"))
    has_solutions = any(problem.solutions_folder.glob("*"))
    step = f"run {problem.slug}" if has_solutions else f"new {problem.slug} mine{suffix}"
    return "\n".join([*lines, escaped(f"Next: judge {step}")])
