"""Walks text a piece at a time. A list of all its lines or words is ten times its size."""

import re
from collections.abc import Iterator
from itertools import chain
from os.path import commonprefix

BLANKS = " \t\r\n\f\v"
WORD = re.compile(f"[^{BLANKS}]+")

_PIECE = 1 << 16
_BLANK = re.compile(f"[{BLANKS}]")
_NEWLINE = re.compile("\n")


def common_length(first: str, second: str) -> int:
    """How many characters the two begin with alike."""
    start, shorter = 0, min(len(first), len(second))
    for step in _PIECE, 1 << 8:
        while start < shorter and first.startswith(second[start : start + step], start):
            start += step
        start = min(start, shorter)
    return start + len(commonprefix([text[start : start + step] for text in (first, second)]))


def line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def position(text: str, offset: int) -> tuple[int, int]:
    """The row and the column, counted from zero."""
    return text.count("\n", 0, offset), offset - line_start(text, offset)


def end_without(text: str, blanks: str) -> int:
    """Where the text ends, not counting any of these characters at its end."""
    end = len(text)
    while end and not text[max(0, end - _PIECE) : end].rstrip(blanks):
        end = max(0, end - _PIECE)
    start = max(0, end - _PIECE)
    return start + len(text[start:end].rstrip(blanks))


def _pieces(text: str, start: int, end: int, boundary: re.Pattern[str]) -> Iterator[str]:
    """Cut at boundaries, which are left out."""
    while start < end:
        found = boundary.search(text, start + _PIECE, end)
        stop = found.start() if found else end
        yield text[start:stop]
        start = stop + 1


def words_from(text: str, start: int) -> Iterator[str]:
    return chain.from_iterable(map(WORD.findall, _pieces(text, start, len(text), _BLANK)))


def lines_from(text: str, start: int) -> Iterator[str]:
    """Without the blanks at their ends, and without the blank lines at the end."""
    pieces = _pieces(text, start, end_without(text, " \t\r\n"), _NEWLINE)
    return chain.from_iterable(
        [line.rstrip(" \t\r") for line in piece.split("\n")] for piece in pieces
    )


def row_start(text: str, row: int) -> int:
    """The offset of a row; or of the last one, if there are fewer."""
    start = 0
    while start < len(text) and (passed := text.count("\n", start, start + _PIECE)) < row:
        start, row = start + _PIECE, row - passed
    for _ in range(row):
        start = text.find("\n", start) + 1
        if not start:
            return line_start(text, len(text))
    return start
