"""Whether a program of classes and braces only ever reads a static array."""

from typing import NamedTuple

from tree_sitter import Node

from judge.languages.syntax import find, part, text

_STEPS = {"++", "--", "ref", "out", "&"}


class ArraySyntax(NamedTuple):
    """A grammar's names."""

    element: str
    member: str
    length: str
    loop: str
    loop_variable: str
    loop_source: str

    def is_only_read(self, root: Node, name: str, depth: int) -> bool:
        """An array that is passed on, or given another name, could be written anywhere."""
        uses = (node for node in find(root, "identifier") if text(node) == name)
        return not depth or all(self._reads(use, depth) for use in uses if not self._declares(use))

    def _declares(self, name: Node) -> bool:
        owner = name.parent
        is_declaration = owner is not None and owner.type in ("variable_declarator", self.loop)
        return (
            owner is not None and is_declaration and name == part(owner, "name", self.loop_variable)
        )

    def _reads(self, use: Node, depth: int) -> bool:
        if not (parent := use.parent):
            return False
        if not depth:
            return not _is_written(use, parent)
        if parent.type == self.element and parent.children[0] == use:
            return self._reads(parent, depth - 1)
        if parent.type == self.loop and part(parent, self.loop_source) == use:
            return self.is_only_read(parent, text(part(parent, self.loop_variable)), depth - 1)
        return parent.type == self.member and text(parent.children[-1]) == self.length


def _is_written(value: Node, parent: Node) -> bool:
    if _STEPS & {child.type for child in parent.children} and parent.type != "binary_expression":
        return True
    if parent.type in ("parenthesized_expression", "argument", "tuple_expression"):
        return parent.parent is not None and _is_written(parent, parent.parent)
    return parent.type == "assignment_expression" and part(parent, "left") == value
