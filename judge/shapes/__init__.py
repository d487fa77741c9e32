"""Linked structures: between a site's notation and the node table that drivers build and dump."""

from judge.shapes.binary_tree import BinaryTreeShape
from judge.shapes.linked_list import LinkedListShape
from judge.shapes.shape import Shape

SHAPES: dict[str, Shape] = {shape.name: shape for shape in (BinaryTreeShape(), LinkedListShape())}
