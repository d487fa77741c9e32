"""A linked list is written as its values in order."""

import re
from collections.abc import Sequence
from typing import Any, ClassVar

from judge.model.signature import ValueType
from judge.shapes.shape import Rows, Shape, Unusable


class LinkedListShape(Shape):
    name = "ListNode"
    fields: ClassVar = {"val": ValueType("int"), "next": ValueType(name)}

    def spelled(self, values: list[Any]) -> list[Any]:
        self._require_values(values, list | None)
        return values

    def add(self, notation: Any, rows: Rows) -> int | None:
        if not notation:
            return None
        first = len(rows) // 2
        for following, value in enumerate(notation, first + 1):
            rows += value, following
        rows[-1] = None
        return first

    def notation(self, first: int, rows: Rows) -> Any:
        values, seen, node = [], set(), first
        while node is not None:
            value = rows[2 * node]
            if node in seen:
                raise Unusable(f"the list has a cycle: it comes back to a node holding {value!r}")
            seen.add(node)
            values.append(value)
            node = rows[2 * node + 1]
        return values

    def likely_depth(self, name: str, values: Sequence[Any], source: str | None) -> int | None:
        if re.fullmatch(r"head[AB12]?|l[12]", name):
            return 0
        is_followed = source is None or re.search(r"\.next\b", source)
        return {"list1": 0, "list2": 0, "lists": 1}.get(name) if is_followed else None
