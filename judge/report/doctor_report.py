"""What `judge doctor` found."""

from collections.abc import Iterator, Sequence
from typing import Any

from judge.analyses.checkup import Checkup, Outcome, Status, Trial
from judge.report.json_output import dump
from judge.report.tables import table
from judge.report.terminal import Terminal, escaped, wrapped

_LOOKS = {
    Status.PASSED: "green",
    Status.FAILED: "red",
    Status.MISSING: "yellow",
    Status.UNTESTED: "dim",
}


def doctor_text(checkups: Sequence[Checkup], terminal: Terminal) -> str:
    lines = []
    for checkup in checkups:
        for trial in checkup.trials:
            found = trial.toolchain
            title = f": {found.name} {found.version}, {found.path}" if found else ""
            lines.append(terminal.paint(escaped(checkup.language), "bold") + escaped(title))
            lines += _outcome("self-test", trial.self_test, terminal)
            lines += _outcome("sanitizers", trial.sanitizers, terminal)
    rows = [
        [
            escaped(checkup.language),
            escaped(each.site),
            each.theirs + ("" if each.is_sure else "?"),
            escaped(each.ours or "-"),
            "older" if each.is_older else "",
        ]
        for checkup in checkups
        for each in checkup.sites
    ]
    lines += ["", table(rows, ["language", "site", "there", "here", ""], 5), ""]
    lines.append("A ? marks a version that is only likely.")
    if any(each.is_older for checkup in checkups for each in checkup.sites):
        lines.append("Where ours is older, new code may fail here and pass there.")
    failed = [escaped(checkup.language) for checkup in checkups if not checkup.ok]
    lines.append(f"Failed: {', '.join(failed)}." if failed else "No self-test failed.")
    return "\n".join(lines)


def _outcome(title: str, outcome: Outcome | None, terminal: Terminal) -> Iterator[str]:
    if outcome:
        yield f"  {title}: {terminal.paint(outcome.status, _LOOKS[outcome.status])}"
        yield from (wrapped(line, terminal, "    ") for line in outcome.message.splitlines())


def doctor_json(checkups: Sequence[Checkup]) -> str:
    languages = [
        {
            "name": checkup.language,
            "ok": checkup.ok,
            "toolchains": list(map(_trial_json, checkup.trials)),
            "sites": [comparison._asdict() for comparison in checkup.sites],
        }
        for checkup in checkups
    ]
    return dump({"ok": all(checkup.ok for checkup in checkups), "languages": languages})


def _trial_json(trial: Trial) -> dict[str, Any]:
    return {
        **{key: getattr(trial.toolchain, key, None) for key in ("name", "version", "path")},
        "self_test": trial.self_test._asdict(),
        "sanitizers": trial.sanitizers._asdict() if trial.sanitizers else None,
    }
