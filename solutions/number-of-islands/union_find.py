"""Union-find: each land cell starts as an island, and each join of two islands makes one fewer.

Time O(mn log mn) at worst with path halving alone, and nearly linear in practice. Space O(mn).
"""

LAND = "1"


class Solution:
    def numIslands(self, grid: "list[list[str]]") -> int:
        cols = len(grid[0])
        parent = list(range(len(grid) * cols))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        def joins(node: int, other: int) -> bool:
            """Join the two nodes' islands, and say whether they were apart."""
            node, other = find(node), find(other)
            parent[node] = other
            return node != other

        islands = 0
        for row, line in enumerate(grid):
            for col, cell in enumerate(line):
                if cell == LAND:
                    node = row * cols + col
                    islands += 1
                    if row and grid[row - 1][col] == LAND:
                        islands -= joins(node, node - cols)
                    if col and line[col - 1] == LAND:
                        islands -= joins(node, node - 1)
        return islands
