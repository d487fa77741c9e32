"""Shapes are coded once, in the judge, and drivers know only the node table."""

from typing import ClassVar

import pytest
from helpers import program
from hypothesis import given
from hypothesis import strategies as st

from judge.judging.engine import Run
from judge.judging.selection import select
from judge.judging.session import Session
from judge.model.signature import ValueType, to_json
from judge.shapes import SHAPES
from judge.shapes.shape import Shape
from judge.shapes.table import NodeTable
from judge.styles.results import as_declared
from judge.workspace.root import Workspace

TOOLS = {"py": ["sh"], "cpp": ["g++"], "java": ["javac", "java"], "cs": ["mcs", "mono"]}


@st.composite
def level_orders(draw):
    values, open_slots = [], 1
    for value in draw(st.lists(st.none() | st.integers())):
        if open_slots:
            values.append(value)
            open_slots += -1 if value is None else 1
    return SHAPES["TreeNode"].spelled(values)


@pytest.mark.parametrize(
    ("name", "notations"), [("ListNode", st.lists(st.integers())), ("TreeNode", level_orders())]
)
@given(data=st.data())
def test_structures_read_back_from_one_table(name, notations, data):
    structures, kind = data.draw(st.lists(notations, max_size=3)), ValueType(name, 1)
    written = NodeTable()
    references = to_json(written.add(structures, kind))
    read = as_declared(NodeTable(to_json(written.rows)), references, kind, kind)
    assert read == to_json(structures)


class Branch(Shape):
    """A tree with any number of children, written as its value and then each child."""

    name = "Branch"
    fields: ClassVar = {"val": ValueType("int"), "children": ValueType(name, 1)}

    def spelled(self, values):
        return values

    def add(self, notation, rows):
        children = [self.add(child, rows) for child in notation[1:]]
        rows += notation[0], children
        return len(rows) // 2 - 1

    def notation(self, first, rows):
        return [rows[2 * first], *(self.notation(child, rows) for child in rows[2 * first + 1])]


@pytest.mark.parametrize("extension", TOOLS)
def test_a_new_shape_needs_no_change_to_a_driver(practice, need, monkeypatch, extension):
    need(*TOOLS[extension])
    monkeypatch.setitem(SHAPES, Branch.name, Branch())
    practice.problem(
        "function: {name: mirror, params: {root: Branch}, returns: Branch}",
        "- {input: [1, [2, [5], [6]], [3], [4]], output: [1, [4], [3], [2, [6], [5]]]}",
        {f"a.{extension}": program(f"n_ary/a.{extension}")},
    )
    with Session(Workspace(practice.root)) as session:
        (result,) = Run(session, select(session.workspace, [])).execute()
    assert (result.verdict, result.cases[0].message) == ("AC", "")
