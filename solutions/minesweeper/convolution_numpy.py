"""Convolution with NumPy: the counts are the sum of nine shifted copies of the board.

The sums take microseconds, and importing NumPy takes a thousand times as long.
Time O(nm). Space O(nm).
"""

from __future__ import annotations

import sys

import numpy as np

MINE = "*"


def count_mines(field: list[str]) -> list[str]:
    rows, cols = len(field), len(field[0])
    cells = np.frombuffer("".join(field).encode(), np.uint8).reshape(rows, cols)
    mines = cells == ord(MINE)
    padded = np.pad(mines.astype(np.uint8), 1)
    digits = np.full_like(cells, ord("0"))
    for down in range(3):
        for across in range(3):
            digits += padded[down : down + rows, across : across + cols]
    return [line.tobytes().decode() for line in np.where(mines, cells, digits)]


def main() -> None:
    words = iter(sys.stdin.read().split())
    for rows in words:
        next(words)  # The number of columns, which the rows show anyway.
        field = [next(words) for _ in range(int(rows))]
        print("\n".join(count_mines(field)))


if __name__ == "__main__":
    main()
