"""Depth-first search over a set of land cells.

A cell off the map is simply not in the set, so there are no bounds to check.
Time O(mn). Space O(mn).
"""

from typing import List, Set, Tuple

Cell = Tuple[int, int]
LAND = "1"


def neighbours(cell: Cell) -> Tuple[Cell, ...]:
    """The four cells that share a side with this one, on the map or off it."""
    row, col = cell
    return (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)


def remove_an_island(land: Set[Cell]) -> None:
    stack = [land.pop()]
    while stack:
        for near in neighbours(stack.pop()):
            if near in land:
                land.remove(near)
                stack.append(near)


class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        land = {(r, c) for r, line in enumerate(grid) for c, x in enumerate(line) if x == LAND}
        islands = 0
        while land:
            remove_an_island(land)
            islands += 1
        return islands
