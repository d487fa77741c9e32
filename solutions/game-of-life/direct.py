"""Count each cell's neighbours, and keep its next state in a spare bit.

Bit 0 holds the present, which the neighbours still need, and bit 1 the future.
Time O(mn). Space O(1).
"""

ALIVE_NOW, ALIVE_NEXT = 1, 2


def around(index: int, size: int) -> range:
    """An index and those beside it, as far as the board goes."""
    return range(max(index - 1, 0), min(index + 2, size))


class Solution:
    def gameOfLife(self, board: "list[list[int]]") -> None:
        rows, cols = len(board), len(board[0])

        def live_neighbours(row: int, col: int) -> int:
            box = (board[r][c] & ALIVE_NOW for r in around(row, rows) for c in around(col, cols))
            return sum(box) - (board[row][col] & ALIVE_NOW)

        for row in range(rows):
            for col in range(cols):
                count = live_neighbours(row, col)
                if count == 3 or (count == 2 and board[row][col] & ALIVE_NOW):
                    board[row][col] |= ALIVE_NEXT
        for line in board:
            line[:] = [cell >> 1 for cell in line]
