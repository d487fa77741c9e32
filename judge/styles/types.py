"""Types as problem.yaml declares them, and as values suggest them."""

import re
from collections.abc import Sequence
from typing import Any

from judge.formats.yaml_nodes import Node
from judge.model.errors import Faults, clip, suggest
from judge.model.signature import ANY, PLAIN_TYPES, VOID, ValueType
from judge.shapes import SHAPES

_ALIASES = {"str": "string", "float": "double", "boolean": "bool", "integer": "int"}
_CHARACTER_LISTS = ("chars", "tasks", "letters", "s")


def known_types() -> tuple[str, ...]:
    return (*PLAIN_TYPES, *SHAPES)


def read_type(node: Node) -> ValueType:
    spellings = {base.lower(): base for base in (*known_types(), "any")} | {"character": "char"}
    text = node.word("the type").replace(" ", "")
    base = re.sub(r"(\[\])+$", "", text)
    if not (found := (spellings | _ALIASES).get(base.lower())):
        fix = f"{suggest(base, known_types()).rstrip('?')} (add [] for a list)"
        raise node.error(f"unknown type {clip(text)!r}", fix)
    return ValueType(found, text.count("[]"))


def read_returns(node: Node) -> ValueType:
    return VOID if node.scalar in ("void", "None") else read_type(node)


def read_params(node: Node | None, faults: Faults) -> dict[str, ValueType]:
    params = {}
    for name, kind in node.entries("params").items() if node else ():
        params[name] = ANY
        with faults.gather():
            params[name] = read_type(kind)
    return params


def read_identifier(node: Node, what: str) -> str:
    name = node.word(what)
    if not name.isidentifier():
        raise node.error(f"{clip(name)!r} cannot be {what}", "use letters, digits and _")
    return name


def type_of(values: Sequence[Any], name: str = "") -> ValueType:
    """The narrowest type that holds them all."""
    depth = 0
    while values and all(isinstance(value, list) for value in values):
        values, depth = [item for value in values for item in value], depth + 1
    kinds = {type(value) for value in values}
    if kinds == {str}:
        is_characters = depth == 2 or (depth == 1 and name in _CHARACTER_LISTS)
        base = "char" if is_characters and set(map(len, values)) == {1} else "string"
    elif kinds == {int}:
        base = "int" if all(-(2**31) <= value < 2**31 for value in values) else "long"
    else:
        base = "bool" if kinds == {bool} else "double" if kinds - {int} == {float} else "any"
    return ValueType(base, depth)
