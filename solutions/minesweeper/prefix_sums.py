"""Prefix sums: any rectangle's mines come from four entries of one table.

More than a 3x3 box needs, but the cost would stay the same for a box of any size.
Time O(nm). Space O(nm).
"""

from __future__ import annotations

import sys
from itertools import accumulate

MINE = "*"


def count_mines(field: list[str]) -> list[str]:
    rows, cols = len(field), len(field[0])
    # before[r][c] counts the mines above row r and left of column c.
    before = [[0] * (cols + 1)]
    for line in field:
        in_line = accumulate((int(cell == MINE) for cell in line), initial=0)
        before.append([above + here for above, here in zip(before[-1], in_line)])

    def mines_in(top: int, left: int, bottom: int, right: int) -> int:
        """The rectangle stops short of `bottom` and `right`, as a slice does."""
        return before[bottom][right] - before[bottom][left] - before[top][right] + before[top][left]

    def label(row: int, col: int) -> str:
        if field[row][col] == MINE:
            return MINE
        top, bottom = max(row - 1, 0), min(row + 2, rows)
        left, right = max(col - 1, 0), min(col + 2, cols)
        return str(mines_in(top, left, bottom, right))

    return ["".join(label(row, col) for col in range(cols)) for row in range(rows)]


def main() -> None:
    words = iter(sys.stdin.read().split())
    for rows in words:
        next(words)  # The number of columns, which the rows show anyway.
        field = [next(words) for _ in range(int(rows))]
        print("\n".join(count_mines(field)))


if __name__ == "__main__":
    main()
