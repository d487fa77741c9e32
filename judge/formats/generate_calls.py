"""The `generate: snake(rows=200, cols=200)` of a case."""

import ast
import zlib
from dataclasses import dataclass
from typing import Any

from judge.constraints.bounds import Bound
from judge.model.errors import Place, UserError, clip

_LONGEST_CALL = 2000


@dataclass(frozen=True)
class Call:
    text: str
    name: str
    positional: list[Any]
    named: dict[str, Any]

    @property
    def seed(self) -> int:
        return zlib.crc32("".join(self.text.split()).encode())


def parse_call(text: str, place: Place | None) -> Call:
    text = text.strip()
    try:
        if len(text) > _LONGEST_CALL:
            raise ValueError
        match ast.parse(text, mode="eval").body:
            case ast.Name(id=name):
                return Call(text, name, [], {})
            case ast.Call(func=ast.Name(id=name), args=args, keywords=keywords):
                named = {item.arg: _literal(item.value) for item in keywords if item.arg}
                if len(named) == len(keywords):
                    return Call(text, name, list(map(_literal, args)), named)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    fix = "write a family with literal arguments, such as snake(rows=200, cols=200)"
    raise UserError(f"{clip(text)!r} is not a generator call", fix, place)


def _literal(node: ast.expr) -> Any:
    if isinstance(node, ast.Name) and node.id in ("true", "false"):
        return node.id == "true"
    if isinstance(node, ast.BinOp) and not (bound := Bound(ast.unparse(node))).names:
        return bound.at({})
    return ast.literal_eval(node)
