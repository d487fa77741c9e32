"""Tells from its source whether a solution could carry state from one input to the next."""

import ast

from judge.languages.python.driver.batches import SAFE_MODULES

# Of these modules, only some parts are safe.
_SAFE_PARTS = {
    "sys": {"stdin", "stdout", "stderr", "maxsize", "setrecursionlimit", "exit", "float_info"},
    "os": {"read", "write", "fstat"},
    "io": {"BytesIO", "StringIO", "IOBase"},
    "threading": {"Thread", "stack_size"},
    "datetime": {"date", "datetime", "timedelta"},
}
_BACK_DOORS = {"exec", "eval", "__import__", "__builtins__", "builtins", "modules", "breakpoint"}


def is_self_contained(source: str) -> bool:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError):
        return False
    vetted = set()
    for node in nodes:
        match node:
            case ast.Attribute(value=ast.Name(id=module) as name, attr=part):
                if part in _SAFE_PARTS.get(module, ()):
                    vetted.add(name)
            case ast.Call(func=ast.Name(id="open") as name, args=[ast.Constant(value=0 | 1), *_]):
                vetted.add(name)
    return all(node in vetted or _is_safe(node) for node in nodes)


def _is_safe(node: ast.AST) -> bool:
    match node:
        case ast.Import(names=aliases):
            return all(
                alias.name in SAFE_MODULES and not (alias.asname and alias.name in _SAFE_PARTS)
                for alias in aliases
            )
        case ast.ImportFrom(module=module, names=aliases):
            parts = _SAFE_PARTS.get(module or "")
            is_allowed = parts is None or all(alias.name in parts for alias in aliases)
            return (module or "").removesuffix(".abc") in SAFE_MODULES and is_allowed
        case ast.Name(id=name):
            return name not in _BACK_DOORS and name not in _SAFE_PARTS and name != "open"
    return True
