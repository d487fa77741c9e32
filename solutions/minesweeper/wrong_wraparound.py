"""A tempting mistake: let an IndexError say that a neighbour is off the board.

It does past the last row and column. But -1 is a valid index in Python, so a mine
on the top or left edge bumps the cells on the far side.
Time O(nm). Space O(nm).

Expect: WA
"""

from __future__ import annotations

import sys

MINE = "*"


def mines(field: list[str]) -> list[tuple[int, int]]:
    return [(r, c) for r, line in enumerate(field) for c, cell in enumerate(line) if cell == MINE]


def around(index: int) -> tuple[int, int, int]:
    return index - 1, index, index + 1


def count_mines(field: list[str]) -> list[str]:
    counts = [[0] * len(line) for line in field]
    for row, col in mines(field):
        for r in around(row):
            for c in around(col):
                try:
                    counts[r][c] += 1
                except IndexError:
                    continue
    return [
        "".join(MINE if cell == MINE else str(count) for cell, count in zip(line, near))
        for line, near in zip(field, counts)
    ]


def main() -> None:
    words = iter(sys.stdin.read().split())
    for rows in words:
        next(words)  # The number of columns, which the rows show anyway.
        field = [next(words) for _ in range(int(rows))]
        print("\n".join(count_mines(field)))


if __name__ == "__main__":
    main()
