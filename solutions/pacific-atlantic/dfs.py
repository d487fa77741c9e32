"""Depth-first search uphill, with a bit in each cell for each ocean that it drains to.

Time O(mn). Space O(mn).
"""

from typing import Iterator, List, Tuple

Cell = Tuple[int, int]
PACIFIC, ATLANTIC = 1, 2
BOTH = PACIFIC | ATLANTIC


class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, cols = len(heights), len(heights[0])

        def neighbours(row: int, col: int) -> Iterator[Cell]:
            """The cells that share a side with this one, and are on the island."""
            if row > 0:
                yield row - 1, col
            if row < rows - 1:
                yield row + 1, col
            if col > 0:
                yield row, col - 1
            if col < cols - 1:
                yield row, col + 1

        def coast(row: int, col: int) -> List[Cell]:
            """The two edges that meet at this corner."""
            return [(row, c) for c in range(cols)] + [(r, col) for r in range(rows)]

        oceans = [[0] * cols for _ in range(rows)]

        def climb(ocean: int, stack: List[Cell]) -> None:
            while stack:
                row, col = stack.pop()
                if oceans[row][col] & ocean:
                    continue
                oceans[row][col] |= ocean
                for r, c in neighbours(row, col):
                    if heights[r][c] >= heights[row][col]:
                        stack.append((r, c))

        climb(PACIFIC, coast(0, 0))
        climb(ATLANTIC, coast(rows - 1, cols - 1))
        return [[r, c] for r in range(rows) for c in range(cols) if oceans[r][c] == BOTH]
