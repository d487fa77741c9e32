"""Union-find: join neighbouring O's, and join those on the border to one "outside" node.

An O survives if it ends up in the same set as the outside.
Time O(mn log mn) at worst with path halving alone, and nearly linear in practice. Space O(mn).
"""

WALL, OPEN = "X", "O"


class Solution:
    def solve(self, board: "list[list[str]]") -> None:
        rows, cols = len(board), len(board[0])
        outside = rows * cols
        parent = list(range(outside + 1))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        def join(node: int, other: int) -> None:
            parent[find(node)] = find(other)

        def on_border(row: int, col: int) -> bool:
            return row in (0, rows - 1) or col in (0, cols - 1)

        open_cells = [(r, c) for r in range(rows) for c in range(cols) if board[r][c] == OPEN]
        for row, col in open_cells:
            cell = row * cols + col
            if on_border(row, col):
                join(cell, outside)
            if row and board[row - 1][col] == OPEN:
                join(cell, cell - cols)
            if col and board[row][col - 1] == OPEN:
                join(cell, cell - 1)

        free = find(outside)
        for row, col in open_cells:
            if find(row * cols + col) != free:
                board[row][col] = WALL
