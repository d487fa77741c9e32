"""The types of values, and the methods that take them."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

PLAIN_TYPES = ("int", "long", "double", "bool", "char", "string")

to_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


class WrongType(ValueError):
    pass


class ValueType(NamedTuple):
    """A base type inside `depth` arrays. One that the judge does not know keeps its own name."""

    base: str = "any"
    depth: int = 0

    def __str__(self) -> str:
        return self.base + "[]" * self.depth

    @property
    def item(self) -> "ValueType":
        return ValueType(self.base, max(0, self.depth - 1))


ANY = ValueType()  # Not declared.
VOID = ValueType("void")


class Method(NamedTuple):
    """A constructor has its owner's name."""

    owner: str
    name: str
    params: Mapping[str, ValueType]
    returns: ValueType = ANY
    is_public: bool = True
    # Whether another method of its class calls it.
    is_helper: bool = False


def method_to_call(methods: Sequence[Method], count: int | None, names: list[str]) -> Method | None:
    """The method of `Solution` that a site would call with these arguments."""
    candidates = [
        m for m in methods if m.owner == "Solution" and m.name not in ("Solution", "main")
    ]
    return min(
        candidates or [m for m in methods if not m.owner and m.name != "main"],
        key=lambda method: (
            not method.is_public,
            list(method.params) != names,
            method.is_helper,
            count is not None and len(method.params) != count,
        ),
        default=None,
    )
