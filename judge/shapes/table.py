"""The nodes of one input or one reply, in the form of execution/runtime/protocol.py."""

import json
from collections.abc import Sequence
from typing import Any

from judge.model.signature import ValueType, to_json
from judge.shapes import SHAPES
from judge.shapes.shape import Rows, Unusable


class NodeTable:
    def __init__(self, text: str = "{}") -> None:
        self.rows: dict[str, Rows] = {} if text == "{}" else json.loads(text)

    def add(self, value: Any, kind: ValueType) -> Any:
        """The value, with a reference in place of each structure."""
        shape = SHAPES.get(kind.base)
        if not (shape and (isinstance(value, list) or shape.is_name(value, kind))):
            return value
        if kind.depth:
            return [self.add(item, kind.item) for item in value]
        first = shape.add(value, self.rows.setdefault(kind.base, []))
        return None if first is None else {kind.base: first}

    def add_all(self, values: list[Any], kinds: Sequence[ValueType]) -> list[Any]:
        return [*map(self.add, values, kinds), *values[len(kinds) :]]

    def notation(self, text: str, kind: ValueType) -> str:
        """A driver's value as the site prints it. Raises Unusable."""
        if text.startswith("!"):
            raise Unusable(text[1:])
        if not self.rows and kind.base not in SHAPES:
            return text
        value = json.loads(text, object_hook=self._followed)
        return to_json(_with_empties(value, kind.depth) if kind.base in SHAPES else value)

    def _followed(self, reference: dict[str, Any]) -> Any:
        match list(reference.items()):
            case [(name, int() as first)] if name in self.rows:
                return SHAPES[name].notation(first, self.rows[name])
        return reference


def _with_empties(value: Any, depth: int) -> Any:
    """Where a node is due, null is the empty structure."""
    if depth and isinstance(value, list):
        return [_with_empties(item, depth - 1) for item in value]
    return [] if value is None and not depth else value
