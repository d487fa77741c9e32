"""Signatures, static state and site checks, from the syntax tree."""

from collections.abc import Iterator

import tree_sitter_c_sharp
from tree_sitter import Node

from judge.languages import syntax
from judge.languages.static_tables import ArraySyntax
from judge.languages.syntax import part
from judge.model.results import Concern
from judge.model.settings import Site
from judge.model.signature import Method

_HOLDERS = ("property_declaration", "constructor_declaration", "event_field_declaration")
_ARRAYS = ArraySyntax(
    "element_access_expression",
    "member_access_expression",
    "Length",
    "foreach_statement",
    "left",
    "right",
)
# What reaches the library's own state, outlives a call, or depends on a warm machine.
_PROCESS_WIDE = frozenset(
    "CurrentCulture DefaultThreadCurrentCulture SetEnvironmentVariable SetIn SetOut SetError "
    "AppDomain AppContext ArrayPool Thread ThreadPool Timer GC ModuleInitializer "
    "StackOverflowException OutOfMemoryException".split()
)


def _parse(source: str) -> Node:
    return syntax.parse(tree_sitter_c_sharp.language(), source)


def methods(source: str) -> list[Method]:
    return syntax.members(_parse(source))


def has_no_static_state(source: str) -> bool:
    root = _parse(source)
    for node in syntax.find(root, "field_declaration", *_HOLDERS):
        words = syntax.modifiers(node)
        if "static" in words and not ("readonly" in words and _holds_constants(node, root)):
            return False
    names = set(map(syntax.text, syntax.find(root, "identifier")))
    has_finaliser = any(syntax.find(root, "destructor_declaration"))
    return not (root.has_error or has_finaliser or names & _PROCESS_WIDE)


def _holds_constants(node: Node, root: Node) -> bool:
    declaration = next(syntax.find(node, "variable_declaration"), node)
    kind = syntax.value_type(part(declaration, "type"))
    fields = syntax.find(declaration, "variable_declarator")
    return all(
        syntax.is_constant(kind, field, "initializer_expression")
        and _ARRAYS.is_only_read(root, syntax.text(part(field, "name")), kind.depth)
        for field in fields
    )


def concerns(source: str, owner: str, site: Site) -> Iterator[Concern]:
    return syntax.clashes(_parse(source), owner, site)
