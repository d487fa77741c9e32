"""Tells from a checker's code, and not from its comments, how it is meant to be called."""

import ast
import re

_DEFINITIONS = (
    ast.Import,
    ast.ImportFrom,
    ast.FunctionDef,
    ast.ClassDef,
    ast.Assign,
    ast.AnnAssign,
)
_WAYS_OUT = {"exit", "quit", "_exit", "SystemExit"}


def code_of(source: str) -> str:
    """Without comments or docstrings. A source that does not parse stays as it is."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return source
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value = ast.Constant(...)
    return ast.unparse(tree)


def check_line(source: str) -> int:
    """Where it defines `check`; 0 if it does not."""
    found = re.search(r"^(def check\b|check\s*[=:]|from .* import .*\bcheck\b)", source, re.M)
    return source.count("\n", 0, found.start()) + 1 if found else 0


def is_program(source: str) -> bool:
    """Whether it reads its command line, and does something when it is run."""
    try:
        tree = ast.parse(code_of(source))
    except (SyntaxError, ValueError):
        return bool(re.search(r"\bargv\b|\bargparse\b", source))
    words = {getattr(node, key, None) for node in ast.walk(tree) for key in ("id", "attr", "name")}
    acts = any(not isinstance(n, _DEFINITIONS) and ast.unparse(n) != "..." for n in tree.body)
    if re.search(r"print\(check\(", ast.unparse(tree)) and not words & _WAYS_OUT:
        acts = False  # A function, with a way to try it by hand.
    return bool(words & {"argv", "argparse", "ArgumentParser"}) and (acts or not check_line(source))
