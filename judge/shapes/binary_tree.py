"""A binary tree is written in level order, with null for a missing child."""

import itertools
import re
from collections.abc import Sequence
from typing import Any, ClassVar

from judge.model.signature import ValueType
from judge.shapes.shape import Rows, Shape, Unusable

# Trees may share subtrees, so meeting a node again proves nothing until it keeps happening.
_MOST_REVISITS = 200_000


class BinaryTreeShape(Shape):
    name = "TreeNode"
    fields: ClassVar = {"val": ValueType("int"), "left": ValueType(name), "right": ValueType(name)}

    def is_name(self, value: Any, kind: ValueType) -> bool:
        return type(value) is int and not kind.depth

    def spelled(self, values: list[Any]) -> list[Any]:
        self._require_values(values, list)
        values = list(values)
        while values and values[-1] is None:
            values.pop()
        return values

    def add(self, notation: Any, rows: Rows) -> int | None:
        if not isinstance(notation, list):
            return next((at for at, value in enumerate(rows[::3]) if value == notation), None)
        numbers = itertools.count(len(rows) // 3)
        indexes = iter([None if value is None else next(numbers) for value in notation])
        root = next(indexes, None)
        for value in notation:
            if value is not None:
                rows += value, next(indexes, None), next(indexes, None)
        return root

    def notation(self, first: int, rows: Rows) -> Any:
        queue = [first]
        longest = 2 * (len(rows) // 3 + _MOST_REVISITS) + 1
        for node in queue:
            if node is not None:
                queue += rows[3 * node + 1 : 3 * node + 3]
                if len(queue) > longest:
                    raise Unusable("the tree has a cycle: the same nodes keep coming back")
        while queue[-1] is None:
            queue.pop()
        return [None if node is None else rows[3 * node] for node in queue]

    def likely_depth(self, name: str, values: Sequence[Any], source: str | None) -> int | None:
        is_named = re.fullmatch(r"root\d?|subRoot|tree\d?|original|cloned", name)
        has_gaps = any(isinstance(value, list) and None in value for value in values)
        is_walked = re.search(r"\.(left|right)\b", source) if source else type(values[0]) is list
        return 0 if is_named or has_gaps or (is_walked and name in ("p", "q")) else None
