"""A tempting mistake: from every O, search afresh for a way out.

It is right, and quick when exits are near. But in an enclosed lake every search visits
the whole lake, and nothing that it learns is kept for the next.
Time O((mn)^2). Space O(mn).

Expect: TLE
"""

from typing import List, Tuple

Board = List[List[str]]
Cell = Tuple[int, int]
WALL, OPEN = "X", "O"


def neighbours(cell: Cell) -> Tuple[Cell, ...]:
    """The four cells that share a side with this one, on the board or off it."""
    row, col = cell
    return (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)


class Solution:
    def solve(self, board: Board) -> None:
        def on_border(cell: Cell) -> bool:
            row, col = cell
            return row in (0, len(board) - 1) or col in (0, len(board[0]) - 1)

        def escapes(start: Cell) -> bool:
            seen, stack = {start}, [start]
            while stack:
                cell = stack.pop()
                if on_border(cell):
                    return True
                for near in neighbours(cell):
                    if near not in seen and board[near[0]][near[1]] == OPEN:
                        seen.add(near)
                        stack.append(near)
            return False

        cells = [(row, col) for row, line in enumerate(board) for col in range(len(line))]
        trapped = [(r, c) for r, c in cells if board[r][c] == OPEN and not escapes((r, c))]
        for row, col in trapped:
            board[row][col] = WALL
