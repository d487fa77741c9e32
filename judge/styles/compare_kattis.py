"""The comparison that the Kattis problem package format calls its default output validator."""

import math
import re
import string
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from judge.formats.long_text import BLANKS, common_length, line_start, position
from judge.model.errors import clip, suggest
from judge.model.results import Mismatch
from judge.styles.compare_text import compare_words

SWITCHES = ("case_sensitive", "space_change_sensitive")
TOLERANCES = ("float_tolerance", "float_absolute_tolerance", "float_relative_tolerance")

_FLOAT = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
# The blanks before each word, and those at the end.
_GAP = re.compile(f"([{BLANKS}]*)[^{BLANKS}]*")


class _Rules(NamedTuple):
    case_sensitive: bool
    space_change_sensitive: bool
    absolute: float | None
    relative: float | None

    def same(self, answer: str, output: str) -> bool:
        """Unlike our own tolerance, these apply to an expected integer too."""
        has_tolerance = self.absolute is not None or self.relative is not None
        if has_tolerance and (expected := _as_float(answer)) is not None:
            actual = _as_float(output)
            allowed = max(self.absolute or 0, (self.relative or 0) * abs(expected))
            return actual is not None and abs(expected - actual) <= allowed
        if self.case_sensitive:
            return answer == output
        return answer.translate(_ASCII_LOWER) == output.translate(_ASCII_LOWER)


def _as_float(word: str) -> float | None:
    return float(word) if _FLOAT.fullmatch(word) and math.isfinite(float(word)) else None


@cache
def _rules(flags: str) -> _Rules:
    words = iter(flags.split())
    switches, absolute, relative = set(), None, None
    for flag in words:
        if flag in SWITCHES:
            switches.add(flag)
        elif flag in TOLERANCES:
            value = _as_float(next(words, ""))
            if value is None or value < 0:
                raise ValueError(f"{flag} needs a number after it, such as 1e-6")
            absolute = absolute if "relative" in flag else value
            relative = relative if "absolute" in flag else value
        else:
            fix = suggest(flag, SWITCHES + TOLERANCES)
            raise ValueError(f"{clip(flag)!r} is not a flag of Kattis's comparison ({fix})")
    return _Rules(SWITCHES[0] in switches, SWITCHES[1] in switches, absolute, relative)


def check_flags(flags: str) -> None:
    """Raises ValueError."""
    _rules(flags)


def compare(flags: str, answer: str, output: str) -> Mismatch | None:
    rules = _rules(flags)
    found = compare_words(answer, output, rules.same)
    return found or (_changed_space(answer, output) if rules.space_change_sensitive else None)


def _changed_space(answer: str, output: str) -> Mismatch | None:
    """For texts whose words agree."""
    start = line_start(answer, common_length(answer, output))

    def gaps(text: str) -> Iterator[tuple[str, int]]:
        return ((match[1], match.start()) for match in _GAP.finditer(text, start))

    for (expected, here), (actual, there) in zip_longest(
        gaps(answer), gaps(output), fillvalue=("", start)
    ):
        if expected != actual:
            alike = common_length(expected, actual)
            row, column = in_output = position(output, there + alike)
            blanks = f"expected the blanks {clip(expected)!r}, got {clip(actual)!r}"
            message = f"line {row + 1}, column {column + 1}: {blanks}"
            return Mismatch(message, position(answer, here + alike), in_output)
    return None
