"""Small, plausible bugs, planted one at a time in a Python solution."""

import ast
import copy
from collections.abc import Iterator
from typing import Any

from judge.languages.language import Mutant
from judge.model.errors import clip

_COMPARISONS: dict[type, tuple[type, ...]] = {
    ast.Lt: (ast.LtE, ast.GtE),
    ast.LtE: (ast.Lt, ast.Gt),
    ast.Gt: (ast.GtE, ast.LtE),
    ast.GtE: (ast.Gt, ast.Lt),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}
_PAIRS = (ast.Add, ast.Sub), (ast.LShift, ast.RShift), (ast.BitAnd, ast.BitOr), (ast.And, ast.Or)
_OPPOSITES: dict[type, type] = {a: b for pair in _PAIRS for a, b in (pair, pair[::-1])}
_NAME_PAIRS = "rows/cols row/col r/c n/m i/j x/y height/width h/w R/C dr/dc dx/dy nr/nc min/max"
_TWINS = {a: b for pair in _NAME_PAIRS.split() for a, b in (pair.split("/"), pair.split("/")[::-1])}


def mutants(source: str) -> list[Mutant]:
    tree = ast.parse(source)
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} | {"min", "max"}
    found = {ast.unparse(tree): Mutant(0, "", "")}
    for holder, key, node in list(_slots(tree)):
        for replacement in _variations(node, names):
            _put(holder, key, replacement)
            text = ast.unparse(tree)
            _put(holder, key, node)
            before = clip(ast.unparse(node).partition("\n")[0], 34)
            after = "nothing" if isinstance(replacement, ast.Pass) else ast.unparse(replacement)
            context = "" if isinstance(node, ast.stmt) else f" (column {node.col_offset + 1})"
            change = f"{before} -> {clip(after, 34)}{context}"
            found.setdefault(text, Mutant(node.lineno, change, text))
    return sorted(list(found.values())[1:], key=lambda mutant: mutant.line)


def _put(holder: Any, key: str | int, node: ast.AST) -> None:
    if isinstance(key, int):
        holder[key] = node
    else:
        setattr(holder, key, node)


def _slots(parent: ast.AST) -> Iterator[tuple[Any, str | int, ast.expr | ast.stmt]]:
    """Every statement and expression that runs, with where it is held."""
    for field, value in ast.iter_fields(parent):
        if field in ("annotation", "returns", "decorator_list", "pattern", "format_spec"):
            continue
        held: list[tuple[Any, str | int, Any]]
        held = [(value, i, item) for i, item in enumerate(value)] if isinstance(value, list) else []
        for holder, key, child in held or [(parent, field, value)]:
            if isinstance(child, ast.AST) and not _is_scaffolding(child):
                if isinstance(child, ast.expr | ast.stmt):
                    yield holder, key, child
                yield from _slots(child)


def _is_scaffolding(node: ast.AST) -> bool:
    match node:
        case ast.Expr(value=ast.Constant()) | ast.If(test=ast.Compare(left=ast.Name("__name__"))):
            return True
    return False


def _changed(node: Any, **fields: Any) -> Any:
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def _each_without_one(items: list[ast.expr]) -> Iterator[list[ast.expr]]:
    return (items[:index] + items[index + 1 :] for index in range(len(items)))


def _variations(node: ast.AST, names: set[str]) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value=bool() as truth):
            yield ast.Constant(not truth)
        case ast.Constant(value=int() as number):
            yield from (ast.Constant(number + 1), ast.Constant(number - 1))
        case ast.Compare(ops=operators):
            for index, operator in enumerate(operators):
                for other in _COMPARISONS[type(operator)]:
                    yield _changed(node, ops=[*operators[:index], other(), *operators[index + 1 :]])
        case ast.BinOp(op=operator) if type(operator) in _OPPOSITES:
            yield _changed(node, op=_OPPOSITES[type(operator)]())
        case ast.BoolOp(op=operator, values=values):
            yield _changed(node, op=_OPPOSITES[type(operator)]())
            yield from (_changed(node, values=rest) for rest in _each_without_one(values))
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.Name(id=name, ctx=ast.Load()) if _TWINS.get(name) in names:
            yield ast.Name(_TWINS[name], ast.Load())
        case ast.Subscript(value=ast.Subscript() as inner, slice=second):
            yield _changed(node, value=_changed(inner, slice=second), slice=inner.slice)
        case ast.Tuple(elts=items, ctx=ast.Load()) | ast.List(elts=items, ctx=ast.Load()):
            if len(items) > 1:  # Often a list of directions.
                yield from (_changed(node, elts=rest) for rest in _each_without_one(items))
        case ast.Call(func=ast.Name(id="range"), args=bounds) if bounds:
            stop = min(1, len(bounds) - 1)
            if not isinstance(bounds[stop], ast.Starred):
                for sign in ast.Add(), ast.Sub():
                    moved = ast.BinOp(bounds[stop], sign, ast.Constant(1))
                    yield _changed(node, args=[*bounds[:stop], moved, *bounds[stop + 1 :]])
            if len(bounds) == 1:
                yield _changed(node, args=[ast.Constant(1), *bounds])
        case ast.Expr() | ast.AugAssign() | ast.Break() | ast.Continue() | ast.Return(value=None):
            yield ast.Pass()
        case ast.Assign(targets=[ast.Subscript() | ast.Attribute()]):
            yield ast.Pass()
