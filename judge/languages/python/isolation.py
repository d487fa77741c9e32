"""Tells from its source whether a solution could behave differently in a batch.

It could if it carries state from one input to the next, looks at its own process, or runs code
while the interpreter shuts down.
"""

import ast
import sys

from judge.languages.python.driver.batches import SAFE_MODULES

# Of these modules, only some parts are safe.
_SAFE_PARTS = {
    "sys": {"stdin", "stdout", "stderr", "maxsize", "setrecursionlimit", "exit", "float_info"},
    "os": {"read", "write", "fstat"},
    "io": {"BytesIO", "StringIO"},
    "threading": {"Thread", "stack_size"},
    "datetime": {"date", "datetime", "timedelta"},
}
# LeetCode's prelude offers the functions of `sys`, and the classes of `io`, by their bare names.
_BACK_DOORS = {name for name in dir(sys) if name.startswith(("set", "get", "add"))} | set(
    "exec eval breakpoint builtins modules open FileIO IOBase RawIOBase BufferedIOBase TextIOBase "
    "TextIOWrapper BufferedWriter __import__ __builtins__ __doc__ __spec__ __loader__ __package__ "
    "__file__ __cached__ __annotations__ __del__".split()
)
_BACK_DOORS.remove("setrecursionlimit")
# These are common names for variables, so only calling one counts.
_REFLECTION = {"getattr", "hasattr", "setattr", "vars", "dir", "globals", "locals", "help"}
# Modules that the driver has loaded and a script has not, and state that is hard to compare.
_HIDDEN_PARTS = set(
    "abc sys os io builtins _sys _os _io Decimal register daemon setDaemon seterr seterrcall "
    "set_printoptions setbufsize dispatch_table tb_frame gi_frame f_back __del__ __globals__ "
    "__builtins__ __subclasses__ __defaults__ __kwdefaults__ __code__ __self__ __dict__ "
    "seek truncate".split()
)
_CATCH_ALL = {"BaseException", "Exception", "RuntimeError", "RecursionError", "MemoryError"}


def is_self_contained(source: str) -> bool:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError):
        return False
    vetted, own = set(), set()
    for node in nodes:
        match node:
            case ast.Attribute(value=ast.Name(id=module) as name, attr=part):
                # A stream that stands in for stdout or stderr is flushed at shutdown.
                is_replaced = part in ("stdout", "stderr") and not isinstance(node.ctx, ast.Load)
                if part in _SAFE_PARTS.get(module, ()) and not is_replaced:
                    vetted.add(name)
            case ast.Call(func=ast.Name(id="open") as name, args=[ast.Constant(value=0), *_]):
                vetted.add(name)
            case ast.FunctionDef(name=defined) | ast.ClassDef(name=defined):
                own.add(defined)
            case ast.Assign(targets=[ast.Name(id=defined)], value=ast.Lambda()):
                own.add(defined)
    return all(node in vetted or _is_safe(node, own) for node in nodes)


def _is_safe(node: ast.AST, own: set[str]) -> bool:
    """`own` holds the names of the solution's functions and classes."""
    match node:
        case ast.Import(names=aliases):
            return all(
                alias.name in SAFE_MODULES and not (alias.asname and alias.name in _SAFE_PARTS)
                for alias in aliases
            )
        case ast.ImportFrom(module=module, names=aliases):
            names = {alias.name for alias in aliases}
            is_allowed = names <= _SAFE_PARTS.get(module or "", names - _HIDDEN_PARTS)
            return (module or "").removesuffix(".abc") in SAFE_MODULES and is_allowed
        case ast.Call(func=ast.Name(id=name)):
            return name not in _REFLECTION
        case ast.Name(id=name):
            return name not in _BACK_DOORS and name not in _SAFE_PARTS
        case ast.Attribute(attr=str(name)) | ast.keyword(arg=str(name)):
            return name not in _HIDDEN_PARTS
        case ast.FunctionDef(name=name):
            return name != "__del__"
        case ast.Try() | ast.TryStar():
            return not (_is_left_open(node) or _may_catch_overflow(node, own))
        case ast.With():
            return not _is_left_open(node)
    return not isinstance(node, ast.AsyncFunctionDef)


def _is_left_open(block: ast.AST) -> bool:
    """The rest of a block that yields runs whenever its generator is collected."""
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(block))


def _may_catch_overflow(block: ast.Try | ast.TryStar, own: set[str]) -> bool:
    """A batch starts deeper in the stack, so its recursion ends sooner."""
    catches = any(not each.type or _names(each.type) & _CATCH_ALL for each in block.handlers)
    return catches and any(_names(statement) & own for statement in block.body)


def _names(tree: ast.AST) -> set[str]:
    named = (node for node in ast.walk(tree) if isinstance(node, ast.Name | ast.Attribute))
    return {node.id if isinstance(node, ast.Name) else node.attr for node in named}
