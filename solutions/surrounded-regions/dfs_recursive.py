"""Recursive depth-first search from the border.

The shortest to write. It goes one call deeper for each cell of a region, up to 40,000:
LeetCode allows that, and a stock Python stops at 1,000.
Time O(mn). Space O(mn), for the call stack.
"""

from typing import List, Tuple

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

        def rescue(row: int, col: int) -> None:
            """Mark this cell as safe if it is open, and then all that it leads to."""
            if 0 <= row < rows and 0 <= col < cols and board[row][col] == OPEN:
                board[row][col] = SAFE
                rescue(row - 1, col)
                rescue(row + 1, col)
                rescue(row, col - 1)
                rescue(row, col + 1)

        for row, col in border(rows, cols):
            rescue(row, col)
        capture_all_but_safe(board)
