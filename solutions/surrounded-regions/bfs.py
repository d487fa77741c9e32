"""Breadth-first search from the border.

Turn the question round: mark every O that the border can reach, then capture the rest.
Time O(mn). Space O(mn) at worst, for the queue.
"""

from collections import deque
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

        queue = deque((row, col) for row, col in border(rows, cols) if board[row][col] == OPEN)
        for row, col in queue:
            board[row][col] = SAFE
        while queue:
            row, col = queue.popleft()
            for r, c in neighbours(row, col):
                if board[r][c] == OPEN:
                    board[r][c] = SAFE  # Marked on the way in, so that it is queued only once.
                    queue.append((r, c))
        capture_all_but_safe(board)
