"""Breadth-first search uphill from each ocean.

Following the water from every cell repeats work. Climbing from the coasts visits a cell
at most once for each ocean.
Time O(mn). Space O(mn).
"""

from typing import Iterator, List, Set, Tuple

Cell = Tuple[int, int]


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

        def uphill_from(shore: List[Cell]) -> Set[Cell]:
            queue, reached = list(shore), set(shore)
            for row, col in queue:
                for r, c in neighbours(row, col):
                    if (r, c) not in reached and heights[r][c] >= heights[row][col]:
                        reached.add((r, c))
                        queue.append((r, c))
            return reached

        pacific, atlantic = coast(0, 0), coast(rows - 1, cols - 1)
        return [[row, col] for row, col in uphill_from(pacific) & uphill_from(atlantic)]
