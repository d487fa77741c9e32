"""Depth-first search from the border, on a stack of our own.

The same idea as the recursive search, with no limit on its depth.
Time O(mn). Space O(mn), for the stack.
"""

from typing import Iterator, List, Tuple

Board = List[List[str]]
Cell = Tuple[int, int]
WALL, OPEN, SAFE = "X", "O", "safe"


def border(rows: int, cols: int) -> List[Cell]:
    sides = [(row, col) for row in range(rows) for col in (0, cols - 1)]
    return sides + [(row, col) for row in (0, rows - 1) for col in range(cols)]


def capture_all_but_safe(board: Board) -> None:
    for line in board:
        line[:] = [OPEN if mark == SAFE else WALL for mark in line]


class Solution:
    def solve(self, board: Board) -> None:
        rows, cols = len(board), len(board[0])

        def neighbours(row: int, col: int) -> Iterator[Cell]:
            """The cells that share a side with this one, and are on the board."""
            if row > 0:
                yield row - 1, col
            if row < rows - 1:
                yield row + 1, col
            if col > 0:
                yield row, col - 1
            if col < cols - 1:
                yield row, col + 1

        stack = border(rows, cols)
        while stack:
            row, col = stack.pop()
            if board[row][col] == OPEN:
                board[row][col] = SAFE
                stack += neighbours(row, col)
        capture_all_but_safe(board)
