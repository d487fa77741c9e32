"""Compares what stdin solutions print."""

import re
from collections.abc import Callable
from functools import partial
from itertools import islice, zip_longest
from os.path import commonprefix

from judge.model.errors import clip
from judge.model.results import Mismatch
from judge.styles.compare_values import Same, any_order, close

_TOKEN = re.compile(r"[^ \t\r\n\f\v]+")
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,4})?", re.ASCII)


def same_token(tolerance: float | None) -> Same:
    def same(answer: str, output: str) -> bool:
        if answer == output:
            return True
        if tolerance is None or not (_NUMBER.fullmatch(answer) and _NUMBER.fullmatch(output)):
            return False
        if answer.lstrip("+-").isdigit():
            from decimal import Decimal

            return Decimal(answer) == Decimal(output)
        return close(float(answer), float(output), tolerance)

    return same


def trimmed_lines(text: str) -> list[str]:
    lines = [line.rstrip(" \t\r") for line in text.split("\n")]
    while lines and not lines[-1]:
        lines.pop()
    return lines


def _shown(text: str | None, start: int = 0) -> str:
    if text is None:
        return "nothing more"
    return repr(clip(text if start < 20 else "..." + text[start - 10 :], 30))


def _differing_line(row: int, expected: str | None, actual: str | None) -> Mismatch:
    column = len(commonprefix([expected or "", actual or ""]))
    message = f"expected {_shown(expected, column)}, got {_shown(actual, column)}"
    return Mismatch(f"line {row + 1}, column {column + 1}: {message}", (row, column), (row, column))


def exact(answer: str, output: str, tolerance: float | None) -> Mismatch | None:
    split = re.compile(r"[^\n]*\n|[^\n]+").findall
    for row, (expected, actual) in enumerate(zip_longest(split(answer), split(output))):
        if expected != actual:
            return _differing_line(row, expected, actual)
    return None


def lines(answer: str, output: str, tolerance: float | None) -> Mismatch | None:
    pairs = zip_longest(trimmed_lines(answer), trimmed_lines(output))
    for row, (expected, actual) in enumerate(pairs):
        if expected == actual:
            continue
        if tolerance is None or expected is None or actual is None:
            return _differing_line(row, expected, actual)
        if found := tokens(expected, actual, tolerance, row):
            return found
    return None


def tokens(answer: str, output: str, tolerance: float | None, row: int = 0) -> Mismatch | None:
    same = same_token(tolerance)
    pairs = zip_longest(_TOKEN.findall(answer), _TOKEN.findall(output))
    for index, (expected, actual) in enumerate(pairs):
        if expected is None or actual is None or not same(expected, actual):
            inside = len(commonprefix([expected or "", actual or ""]))
            places = [_position(text, index, inside, row) for text in (answer, output)]
            message = f"expected {_shown(expected, inside)}, got {_shown(actual, inside)}"
            line, column = places[1]
            return Mismatch(f"line {line + 1}, column {column + 1}: {message}", *places)
    return None


def _position(text: str, index: int, inside: int, row: int) -> tuple[int, int]:
    token = next(islice(_TOKEN.finditer(text), index, None), None)
    offset = token.start() + inside if token else len(text.rstrip())
    return row + text.count("\n", 0, offset), offset - text.rfind("\n", 0, offset) - 1


def tokens_any_case(answer: str, output: str, tolerance: float | None) -> Mismatch | None:
    return tokens(answer.lower(), output.lower(), tolerance)


def unordered(answer: str, output: str, tolerance: float | None, deep: bool) -> Mismatch | None:
    expected, actual = (list(map(_TOKEN.findall, trimmed_lines(t))) for t in (answer, output))
    found = any_order(expected, actual, same_token(tolerance), deep)
    if found is None:
        return None
    missing, extra = found.in_answer, found.in_output
    faults = [f"{_shown(' '.join(expected[row]))} is missing" for row in missing or ()]
    faults += [f"{_shown(' '.join(actual[row]))} is extra" for row in extra or ()]
    message = "the line " + ", and ".join(faults)
    return Mismatch(message, missing and (*missing, 0), extra and (*extra, 0))


TEXT_CHECKERS: dict[str, Callable[[str, str, float | None], Mismatch | None]] = {
    "lines": lines,
    "tokens": tokens,
    "tokens-any-case": tokens_any_case,
    "exact": exact,
    "unordered": partial(unordered, deep=False),
    "unordered-deep": partial(unordered, deep=True),
}
