"""Gather: each safe cell looks at the cells around it.

The statement, word for word, which makes it the reference.
Time O(nm), and less the more mines there are. Space O(nm).
"""

from __future__ import annotations

import sys

MINE = "*"


def around(index: int) -> slice:
    """An index and those beside it. A slice stops at the far edge; the near one needs the max."""
    return slice(max(index - 1, 0), index + 2)


def count_mines(field: list[str]) -> list[str]:
    def label(row: int, col: int) -> str:
        if field[row][col] == MINE:
            return MINE
        near_rows, near_cols = around(row), around(col)
        return str(sum(line[near_cols].count(MINE) for line in field[near_rows]))

    return ["".join(label(row, col) for col in range(len(field[0]))) for row in range(len(field))]


def main() -> None:
    words = iter(sys.stdin.read().split())
    for rows in words:
        next(words)  # The number of columns, which the rows show anyway.
        field = [next(words) for _ in range(int(rows))]
        print("\n".join(count_mines(field)))


if __name__ == "__main__":
    main()
