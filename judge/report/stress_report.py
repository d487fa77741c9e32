"""What `judge stress` and `judge harden` print."""

from collections import Counter
from pathlib import Path
from typing import Any

from judge.analyses.budget import shortfall
from judge.analyses.harden import Fate, HardenOutcome
from judge.analyses.schedule import FULL, RANDOM, TINY
from judge.analyses.stress import StressOutcome
from judge.model.errors import short_path
from judge.report.json_output import dump
from judge.report.tables import table
from judge.report.terminal import Terminal, counted, escaped, fitted, wrapped
from judge.workspace.problem import Problem


def coverage(outcome: StressOutcome, terminal: Terminal) -> str:
    tried, unit = outcome.tried, outcome.unit
    parts = []
    if outcome.tiny_through is not None:
        size = outcome.tiny_through
        noun = unit.removesuffix("s") if size == 1 else unit
        reach = f"size {size}" if unit == "values" else f"{size} {noun}"
        over = " over a few small values" if outcome.is_narrowed else ""
        parts.append(f"every input up to {reach}{over} ({tried[TINY]:,} tiny in all)")
    elif tried[TINY]:
        parts.append(f"{tried[TINY]:,} tiny")
    parts += [f"{tried[RANDOM]:,} random", f"{tried[FULL]:,} at the bounds or full size"]
    lines = [f"No failure in {outcome.search_seconds:.1f} s: {', '.join(parts)}."]
    if outcome.sanitized:
        lines.append(f"Of these, {outcome.sanitized:,} also ran under the sanitizers.")
    if outcome.unjudged:
        lines.append(f"The checker gave no verdict on {len(outcome.unjudged):,} of them.")
    lines += [
        f"{name} behaves differently when inputs share a process, so only those that had one "
        "each are counted."
        for name in dict.fromkeys(outcome.unbatched)
    ]
    if outcome.too_slow_from is not None:
        lines.append(
            f"The reference is too slow from {outcome.too_slow_from:,} {unit} up, so "
            f"{counted(outcome.uncompared, 'input')} of that size were checked only for crashes "
            "and limits."
        )
    lines += shortfall(outcome.unreached, outcome.is_interrupted)
    return "\n".join(wrapped(line, terminal, "") for line in lines)


def how_it_was_found(outcome: StressOutcome, terminal: Terminal) -> str:
    assert outcome.failure is not None
    size = outcome.failure.sample.size
    searched = outcome.tried.total() - outcome.tried["shrinking"]
    text = f"Found after {counted(searched, 'input')} in {outcome.search_seconds:.1f} s"
    if size < outcome.first_size:
        unit = "in the sum of its numbers" if outcome.unit == "values" else outcome.unit
        text += f", and shrunk from {outcome.first_size:,} to {size:,} {unit}"
    if outcome.is_smallest:
        inputs = "input of small values" if outcome.is_narrowed else "input"
        text += f". No smaller {inputs} fails this way"
    elif outcome.is_cut_short or outcome.is_interrupted:
        how = "interrupted" if outcome.is_interrupted else "cut short"
        text += f". Shrinking was {how}, so a smaller input may fail too"
    if outcome.needs_sanitizers:
        text += ". It was found under the sanitizers, and may pass without --sanitize"
    if outcome.failure.is_answer_refused:
        text += ". The checker refuses the reference's own output too, so mend one of the two"
    return wrapped(text + ".", terminal, "")


def stress_json(problem: Problem, outcome: StressOutcome, saved: Path | None) -> str:
    fields: dict[str, Any] = dict.fromkeys(("verdict", "input", "expected", "actual", "message"))
    if outcome.failure:
        result = outcome.failure.result
        answer, output = result.case.answer, result.evidence.output if result.evidence else None
        fields = {
            "verdict": result.verdict,
            "input": problem.style.input_value(result.case.input),
            "expected": None if answer is None else problem.style.output_value(answer),
            "actual": None if output is None else problem.style.output_value(output),
            "message": result.message,
        }
    return dump(
        {
            "found": outcome.failure is not None,
            "tried": outcome.tried.total(),
            **fields,
            "saved": saved.relative_to(problem.root).as_posix() if saved else None,
            "seed": outcome.seed,
            "seconds": round(outcome.search_seconds, 3),
            "size": outcome.failure.sample.size if outcome.failure else None,
            "smallest": outcome.is_smallest and not outcome.is_narrowed,
            "covered": {
                "tiny": outcome.tried[TINY],
                "tiny_through_size": outcome.tiny_through,
                "all_values": not outcome.is_narrowed,
                "random": outcome.tried[RANDOM],
                "full_size": outcome.tried[FULL],
                "sanitized": outcome.sanitized,
                "unjudged": len(outcome.unjudged),
                "unbatched": outcome.unbatched,
                "uncompared": outcome.uncompared,
                "reference_too_slow_from": outcome.too_slow_from,
            },
            "interrupted": outcome.is_interrupted,
            "unreached": [] if outcome.failure else outcome.unreached,
            "needs_sanitizers": outcome.needs_sanitizers,
            "reference_refused": bool(outcome.failure and outcome.failure.is_answer_refused),
        }
    )


def harden_report(outcome: HardenOutcome, saved: Path | None, terminal: Terminal) -> str:
    fates: dict[str, Counter[Fate]] = {}
    for trial in outcome.trials:
        fates.setdefault(trial.solution.name, Counter())[trial.fate] += 1
    is_unfinished = any(trial.fate is Fate.UNFINISHED for trial in outcome.trials)
    shown = [fate for fate in Fate if fate is not Fate.UNFINISHED or is_unfinished]
    rows = [
        [fitted(name, 24), str(counts.total()), *(str(counts[fate]) for fate in shown)]
        for name, counts in fates.items()
    ]
    headers = ["solution", "mutants", *(fate.replace("_", " ") for fate in shown)]
    parts = []
    if survivors := [trial for trial in outcome.trials if trial.fate is Fate.NO_DIFFERENCE]:
        fewest = min(trial.inputs_tried for trial in survivors)
        heading = f"No difference found, in {counted(fewest, 'input')} or more each:"
        lines = [f"  {t.solution.name}:{t.mutant.line}: {t.mutant.change}" for t in survivors]
        width = max(terminal.width, 100)
        parts.append("\n".join([heading, *(fitted(line, width) for line in lines)]))
    parts += [table(rows, headers, 1)] if rows else []
    notes = [f"{name} was left out: {why}." for name, why in outcome.left_out.items()]
    notes += shortfall(_unreached(outcome), outcome.is_interrupted)
    added = counted(len(outcome.new_cases), "new case")
    if saved:
        notes.append(f"Saved {added} in {escaped(short_path(saved))}.")
    else:
        notes.append(f"Found {added}, not saved." if outcome.new_cases else "No case was added.")
    return "\n\n".join([*parts, "\n".join(wrapped(note, terminal, "") for note in notes)])


def _unreached(outcome: HardenOutcome) -> list[str]:
    unfinished = sum(trial.fate is Fate.UNFINISHED for trial in outcome.trials)
    return [*outcome.unreached, *([counted(unfinished, "mutant")] if unfinished else [])]


def harden_json(problem: Problem, outcome: HardenOutcome, saved: Path | None) -> str:
    counts = Counter(trial.fate for trial in outcome.trials)
    mutants = [
        {
            "solution": trial.solution.name,
            "line": trial.mutant.line,
            "change": trial.mutant.change,
            "fate": trial.fate,
        }
        for trial in outcome.trials
    ]
    return dump(
        {
            **{fate.value: counts[fate] for fate in Fate},
            "new_cases": len(outcome.new_cases),
            "saved": saved.relative_to(problem.root).as_posix() if saved else None,
            "left_out": outcome.left_out,
            "mutants": mutants,
            "interrupted": outcome.is_interrupted,
            "unreached": _unreached(outcome),
        }
    )
