"""Binary trees, in level order with nulls.

Inside, a tree is its values in order, each with a depth. The shallowest is the root and the two
sides follow the same rule, so any slice can be cut out and what remains is still a (search) tree.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from judge.constraints.bounds import Scope, Span
from judge.constraints.kind import Kind, Move
from judge.constraints.lines import Lines, Path
from judge.constraints.plan import Narrowing, Plan
from judge.constraints.scalars import Scalar
from judge.constraints.sequences import Row
from judge.constraints.violation import Violation

_NONE = -1


class BinaryTree(Kind):
    families = ("left_chain", "right_chain", "zigzag", "balanced")
    unit = "nodes"

    def __init__(self, item: Scalar, nodes: Span, search: bool, distinct: bool) -> None:
        self._nodes = nodes
        self._values = Row(item, nodes, is_sorted=search, distinct=distinct or search)
        self._values.unit = "nodes"

    def axes(self) -> dict[str, Span]:
        return {"nodes": self._nodes}

    def extents(self, value: Any) -> dict[str, int]:
        return {"nodes": self.size(value)}

    def size(self, value: Any) -> int:
        return len(value) - int(value.count(None))

    def check(self, value: Any, scope: Scope) -> None:
        if not isinstance(value, list):
            raise Violation("is not a level-order list")
        values, _ = _in_order(value)
        if len(values) != self.size(value):
            raise Violation("has a node with no parent")
        try:
            self._values.check(values, scope)
        except Violation as violation:
            cause = f"has a node that {violation.cause}" if violation.path else violation.cause
            raise Violation(cause) from None

    def draw(self, plan: Plan, scope: Scope) -> Any:
        values = self._values.draw_exactly(plan.count(self._nodes, scope, "nodes"), plan, scope)
        count = len(values)
        depth_at = {
            "left_chain": lambda i: -i,
            "right_chain": lambda i: i,
            "zigzag": lambda i: min(2 * i, 2 * (count - i) - 1),
            "balanced": lambda i: -((i + 1) & -(i + 1)),
        }.get(plan.family, lambda i: plan.rng.random())
        return _level_order(values, list(map(depth_at, range(count))))

    def every(self, size: int, scope: Scope, narrowing: Narrowing) -> Iterator[Any]:
        for values in self._values.every(size, scope, narrowing):
            for depths in _shapes(size, 0):
                yield _level_order(values, depths)

    def cut(self, value: Any, axis: str, start: int, stop: int, scope: Scope) -> Any:
        values, depths = _in_order(value)
        return _level_order(values[:start] + values[stop:], depths[:start] + depths[stop:])

    def fit(self, value: Any, scope: Scope) -> Any:
        values, depths = _in_order(value)
        return _level_order(self._values.fit(values, scope), depths)

    def simpler(self, value: Any, scope: Scope) -> Iterator[Move]:
        values, depths = _in_order(value)
        for move in self._values.simpler(values, scope):
            yield partial(lambda move: _level_order(move(), depths), move)

    def read(self, lines: Lines, scope: Scope, path: Path) -> Any:
        return [None if word == "null" else word for word in self._values.read(lines, scope, path)]

    def write(self, value: Any) -> str:
        return " ".join("null" if item is None else str(item) for item in value)


def _shapes(size: int, depth: int) -> Iterator[list[int]]:
    if size == 0:
        yield []
    for left_size in range(size):
        for left in _shapes(left_size, depth + 1):
            for right in _shapes(size - 1 - left_size, depth + 1):
                yield [*left, depth, *right]


def _in_order(level_order: list[Any]) -> tuple[list[Any], list[int]]:
    present = [position for position, item in enumerate(level_order) if item is not None]
    first_child = {position: 2 * rank + 1 for rank, position in enumerate(present)}
    values: list[Any] = []
    depths: list[int] = []
    ancestors: list[tuple[int, int]] = []
    position = depth = 0
    while True:
        while position in first_child:
            ancestors.append((position, depth))
            position, depth = first_child[position], depth + 1
        if not ancestors:
            return values, depths
        position, depth = ancestors.pop()
        values.append(level_order[position])
        depths.append(depth)
        position, depth = first_child[position] + 1, depth + 1


def _level_order(values: list[Any], depths: Sequence[float]) -> list[Any]:
    left, right = [_NONE] * len(values), [_NONE] * len(values)
    spine: list[int] = []
    for node, depth in enumerate(depths):
        while spine and depths[spine[-1]] > depth:
            left[node] = spine.pop()
        if spine:
            right[spine[-1]] = node
        spine.append(node)
    queue = spine[:1]
    for node in queue:
        if node != _NONE:
            queue += (left[node], right[node])
    listed = [None if node == _NONE else values[node] for node in queue]
    while listed and listed[-1] is None:
        listed.pop()
    return listed
