"""Scatter: each mine adds one to the cells around it.

A margin of one cell on every side takes the bumps that fall off the board.
Time O(nm), and less the fewer mines there are. Space O(nm).
"""

from __future__ import annotations

import sys

MINE = "*"


def mines(field: list[str]) -> list[tuple[int, int]]:
    return [(r, c) for r, line in enumerate(field) for c, cell in enumerate(line) if cell == MINE]


def around(index: int) -> range:
    """An index and those beside it, each moved along by one for the margin."""
    return range(index, index + 3)


def count_mines(field: list[str]) -> list[str]:
    rows, cols = len(field), len(field[0])
    counts = [[0] * (cols + 2) for _ in range(rows + 2)]
    for row, col in mines(field):
        near_rows, near_cols = around(row), around(col)
        for r in near_rows:
            for c in near_cols:
                counts[r][c] += 1
    return [
        "".join(MINE if cell == MINE else str(count) for cell, count in zip(line, near[1:]))
        for line, near in zip(field, counts[1:])
    ]


def main() -> None:
    words = iter(sys.stdin.read().split())
    for rows in words:
        next(words)  # The number of columns, which the rows show anyway.
        field = [next(words) for _ in range(int(rows))]
        print("\n".join(count_mines(field)))


if __name__ == "__main__":
    main()
