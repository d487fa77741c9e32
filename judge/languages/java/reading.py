"""Signatures, static state and site checks, from the syntax tree."""

import re

import tree_sitter_java
from tree_sitter import Node

from judge.formats.text import encode
from judge.languages import syntax
from judge.languages.static_tables import ArraySyntax
from judge.languages.syntax import part
from judge.model.signature import Method

_ARRAYS = ArraySyntax(
    "array_access", "field_access", "length", "enhanced_for_statement", "name", "value"
)
# What reaches the library's own state, outlives a call, or depends on a warm machine.
_PROCESS_WIDE = frozenset(
    "setProperty getProperties setDefault setIn setOut setErr Runtime Thread Timer Executors "
    "finalize setAccessible StackOverflowError OutOfMemoryError Throwable Error".split()
)


def _parse(source: str) -> Node:
    return syntax.parse(tree_sitter_java.language(), source)


def methods(source: str) -> list[Method]:
    return syntax.members(_parse(source))


def unpackaged(source: str) -> str:
    """Without `package` and `public`, the classes may have any name in any file."""
    data = bytearray(encode(source))
    for node in _parse(source).children:
        words = [word for child in node.children[:1] for word in child.children]
        unwanted = [word for word in words if word.type == "public"]
        for each in [node] if node.type == "package_declaration" else unwanted:
            data[each.start_byte : each.end_byte] = re.sub(b".", b" ", each.text or b"")
    return data.decode()


def has_no_static_state(source: str) -> bool:
    root = _parse(source)
    for node in syntax.find(root, "field_declaration", "constant_declaration"):
        words = syntax.modifiers(node) if node.type == "field_declaration" else {"static", "final"}
        # An enum's constants are static, and so is all that they hold.
        is_of_enum = node.parent is not None and node.parent.type == "enum_body_declarations"
        is_static = "static" in words or is_of_enum
        for field in node.children_by_field_name("declarator") if is_static else ():
            kind = syntax.value_type(part(node, "type"), part(field, "dimensions"))
            if not ("final" in words and syntax.is_constant(kind, field, "array_initializer")):
                return False
            if not _ARRAYS.is_only_read(root, syntax.text(part(field, "name")), kind.depth):
                return False
    names = set(map(syntax.text, syntax.find(root, "identifier", "type_identifier")))
    has_own_constants = any(part(node, "body") for node in syntax.find(root, "enum_constant"))
    has_initializer = any(syntax.find(root, "static_initializer"))
    return not (root.has_error or has_initializer or has_own_constants or names & _PROCESS_WIDE)
