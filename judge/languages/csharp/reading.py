"""Signatures, static state and site checks, from the syntax tree."""

from collections.abc import Iterator

import tree_sitter_c_sharp
from tree_sitter import Node

from judge.languages import syntax
from judge.languages.syntax import part
from judge.model.results import Concern
from judge.model.settings import Site
from judge.model.signature import Method

_HOLDERS = ("property_declaration", "constructor_declaration", "event_field_declaration")


def _parse(source: str) -> Node:
    return syntax.parse(tree_sitter_c_sharp.language(), source)


def methods(source: str) -> list[Method]:
    return syntax.members(_parse(source))


def has_no_static_state(source: str) -> bool:
    root = _parse(source)
    for node in syntax.find(root, "field_declaration", *_HOLDERS):
        words = syntax.modifiers(node)
        if "static" in words and not ("readonly" in words and _holds_constants(node)):
            return False
    return not root.has_error


def _holds_constants(node: Node) -> bool:
    declaration = next(syntax.find(node, "variable_declaration"), node)
    kind = syntax.value_type(part(declaration, "type"))
    fields = syntax.find(declaration, "variable_declarator")
    return all(syntax.is_constant(kind, field, "initializer_expression") for field in fields)


def concerns(source: str, owner: str, site: Site) -> Iterator[Concern]:
    return syntax.clashes(_parse(source), owner, site)
