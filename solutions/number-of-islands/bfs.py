"""Breadth-first search: on meeting land, count it and sink its whole island.

Time O(mn). Space O(mn) at worst, for the queue, which holds only the search's frontier.
"""

from collections import deque
from typing import Iterator, List, Tuple

Cell = Tuple[int, int]
WATER, LAND = "0", "1"


class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def neighbours(row: int, col: int) -> Iterator[Cell]:
            """The cells that share a side with this one, and are on the map."""
            if row > 0:
                yield row - 1, col
            if row < rows - 1:
                yield row + 1, col
            if col > 0:
                yield row, col - 1
            if col < cols - 1:
                yield row, col + 1

        def sink_island(row: int, col: int) -> None:
            grid[row][col] = WATER
            queue = deque([(row, col)])
            while queue:
                row, col = queue.popleft()
                for r, c in neighbours(row, col):
                    if grid[r][c] == LAND:
                        grid[r][c] = WATER
                        queue.append((r, c))

        islands = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == LAND:
                    islands += 1
                    sink_island(row, col)
        return islands
