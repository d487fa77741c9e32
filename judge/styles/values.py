"""Turns what was typed for a function or design case into values of the declared types."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from judge.formats.literals import LiteralError, bare_value, parse_arguments, parse_value
from judge.formats.yaml_nodes import Node
from judge.formats.yaml_reader import DEEPEST_NESTING
from judge.model.errors import UserError, clip, suggest
from judge.model.signature import ANY, ValueType, WrongType, to_json
from judge.shapes import SHAPES

Params = Mapping[str, ValueType]
Named = Sequence[tuple[str | None, Any]]  # Arguments, each with its name if one was typed.

_INT, _SMALL_INT = ValueType("int"), re.compile("0|-?[1-9][0-9]{0,8}")
_AS_THE_SITE = 'write it as the site does, such as [1,2] or "text"'


def conform(value: Any, kind: ValueType, depth: int = 0) -> Any:
    """Checks a plain value against a type, and gives it that type's one spelling."""
    if depth > DEEPEST_NESTING:
        raise WrongType(f"this is nested more than {DEEPEST_NESTING} deep")
    if kind.depth and isinstance(value, list):
        if kind.depth == 1 and kind.base in ("int", "long") and set(map(type, value)) == {int}:
            return value
        item = kind.item
        return [conform(element, item, depth + 1) for element in value]
    if kind == ValueType("char", 1) and isinstance(value, str):
        return _characters(value)
    if not kind.depth:
        match kind.base, value:
            case "any", list():
                return [conform(element, ANY, depth + 1) for element in value]
            case ("any", None | int() | str() | dict()) | ("bool", bool()) | ("void", None):
                return value
            case _, bool():
                pass
            case "any" | "double", int() | float() if abs(value) < math.inf:
                return float(value)
            case ("int" | "long", int()) | ("string", str()):
                return value
            case "char", str() if len(value) == 1:
                return value
            case base, None | list() if base in SHAPES:
                return SHAPES[base].spelled(conform(value or [], ANY, depth))
            case base, _ if base in SHAPES and SHAPES[base].is_name(value, kind):
                return value
    raise WrongType(f"{clip(to_json(value))} is not of type {kind}")


def _characters(row: str) -> list[str]:
    words = row.split()
    return words if len(words) > 1 and all(len(word) == 1 for word in words) else list(row)


@contextmanager
def located(node: Node) -> Iterator[None]:
    try:
        yield
    except LiteralError as error:
        place = node.place_within(error.row, error.column)
        raise UserError(str(error), _AS_THE_SITE, place) from None
    except WrongType as error:
        raise node.error(str(error), "correct it, or change the types in problem.yaml") from None


def read_value(node: Node, kind: ValueType) -> Any:
    if node.broken:
        raise node.broken
    if kind == _INT and not node.damage and _SMALL_INT.fullmatch(node.scalar or ""):
        return int(node.scalar or "")  # Most values are such, and need none of what follows.
    with located(node):
        if node.items is not None:
            if not kind.depth and kind.base not in ("any", *SHAPES):
                raise WrongType(f"a list is not of type {kind}")
            item = kind.item if kind.depth else ANY
            items = [read_value(child, item) for child in node.items]
            return items if kind.depth else conform(items, kind)
        if node.pairs is not None and kind == ANY:
            return {name: read_value(child, ANY) for name, child in node.entries("").items()}
        text = node.data("a value")
        if node.is_blank:
            raise node.error("the value is missing", 'give one; an empty string is ""')
        return value_from_text(text, kind, node.style)


def read_answer(node: Node, kind: ValueType, is_free: bool) -> Any:
    try:
        return read_value(node, kind)
    except UserError:
        if not is_free or node.scalar is None:
            raise
        return read_value(node, ANY)


def value_from_text(text: str, kind: ValueType, style: str = "|") -> Any:
    """`style` is the YAML style: a `|` block holds a site's own spelling, quotes and all."""
    is_block = style in ("|", ">")
    if is_block:
        text = text.removesuffix("\n")
    if not kind.depth and kind.base in ("string", "char", "any"):
        try:
            if is_block and (kind == ANY or text.startswith('"')):
                return conform(parse_value(text), kind)
            if kind == ANY and not style:
                return conform(bare_value(text), kind)
        except ValueError:
            pass
        return conform(text, kind)
    if kind.base == "char" and not text.lstrip().startswith("["):
        return conform(text if kind.depth == 1 else text.splitlines(), kind)
    return conform(parse_value(text), kind)


def read_arguments(node: Node, params: Params) -> list[Any]:
    with located(node):
        if node.scalar is not None or node.broken:
            return arguments_from_text(node.data("input"), params, node.style)
        if node.items is not None:
            if len(params) <= 1:
                return [read_value(node, next(iter(params.values()), ANY))]
            typed = _in_order([(None, item) for item in node.items], params)
        else:
            for key, _ in node.pairs or ():
                if params and (name := key.text("a name")) not in params:
                    raise key.error(f"unknown parameter {name!r}", suggest(name, params))
            typed = _in_order(list(node.entries("input").items()), params)
        return [read_value(value, kind) for value, kind in typed]


def arguments_from_text(text: str, params: Params, style: str = "|") -> list[Any]:
    """Raises WrongType or LiteralError."""
    try:
        return conform_arguments(parse_arguments(text), params)
    except (WrongType, LiteralError):
        # One string or grid may be typed bare, unless it looks like a mistyped example.
        if len(params) == 1:
            ((name, kind),) = params.items()
            is_text = kind.base == "char" or kind == ValueType("string")
            if is_text and not text.lstrip().startswith((f"{name} =", f"{name}=")):
                return [value_from_text(text, kind, style)]
        raise


def conform_arguments(named: Named, params: Params) -> list[Any]:
    return [conform(value, kind) for value, kind in _in_order(named, params)]


def conform_values(values: Sequence[Any], params: Params) -> list[Any]:
    return conform_arguments([(None, value) for value in values], params)


def _in_order(named: Named, params: Params) -> list[tuple[Any, ValueType]]:
    if not params:
        return [(value, ANY) for _, value in named]
    given: dict[str, Any] = {}
    if len(named) > len(params):
        raise WrongType(f"there are {len(named)} arguments for ({', '.join(params)})")
    for default, (name, value) in zip(params, named, strict=False):
        name = name or default
        if name not in params:
            raise WrongType(f"{name!r} is not among the parameters ({', '.join(params)})")
        given[name] = value
    if missing := [name for name in params if name not in given]:
        raise WrongType(f"there is no value for {', '.join(missing)}")
    return [(given[name], kind) for name, kind in params.items()]
