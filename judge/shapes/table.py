"""The nodes of one input or one reply, in the form of execution/runtime/protocol.py."""

import json
from collections.abc import Sequence
from typing import Any

from judge.model.signature import ValueType
from judge.shapes import SHAPES
from judge.shapes.shape import Rows


class Structure(list[Any]):
    """The notation of nodes, as against a list that only looks the same."""

    shape: str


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

    def read(self, text: str) -> Any:
        """A driver's value, with a Structure for each reference. Raises Unusable."""
        return json.loads(text, object_hook=self._followed if self.rows else None)

    def _followed(self, reference: dict[str, Any]) -> Any:
        match list(reference.items()):
            case [(name, int() as first)] if name in self.rows:
                structure = Structure(SHAPES[name].notation(first, self.rows[name]))
                structure.shape = name
                return structure
        return reference
