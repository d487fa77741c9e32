"""A design problem that declares its constructor's and methods' types."""

import pytest
from helpers import block

from judge.model.errors import UserError
from judge.workspace.problem_writer import dump_problem

WALKER = """
    design:
      name: Walker
      constructor: {root: TreeNode}
      methods:
        step: {params: {side: char}, returns: void}
        here: {returns: TreeNode}
        third: {returns: double}
"""
CASES = """
    - input: |
        ["Walker","step","here","third","step","here"]
        [[[9,3,null,1]],["L"],[],[],["R"],[]]
      output: [null, null, [3, 1], 1, null, []]
"""
UNANNOTATED = """
    class Walker:
        def __init__(self, root):
            self.node = root

        def step(self, side):
            self.node = self.node.left if side == "L" else self.node.right
            return "ignored"

        def here(self):
            return self.node

        def third(self):
            return self.node.val * 0.3333333
"""


def test_declared_types_build_nodes_and_allow_a_tolerance(practice):
    assert practice.problem(WALKER, CASES, {"a.py": UNANNOTATED}).verdicts() == {"a.py": "AC"}
    practice.problem("design: Walker", CASES)
    assert practice.verdicts() == {"a.py": "RE"}


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("a.py", "def __init__(self, root: Optional[TreeNode]):"),
        ("a.cpp", "void step(char side) {"),
        ("a.java", "public TreeNode here() {"),
        ("a.cs", "public double Third() {"),
    ],
)
def test_starters_have_the_declared_names_and_types(practice, name, line):
    practice.problem(WALKER, CASES).judge("new", "p", name)
    assert line.encode() in practice.files()[f"solutions/p/{name}"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('["L"]', "[7]", "in the call of step, 7 is not of type char"),
        ('["L"]', "[]", "in the call of step, there is no value for side"),
        ('["L"],[]', '["L"],[1]', "in the call of here, no parameter is declared"),
        ('"third"', '"thrid"', "'thrid' is not among the declared methods (did you mean third)"),
        ("1, null, []", "true, null, []", "true is not of type double"),
    ],
)
def test_a_case_that_breaks_them_is_refused(practice, old, new, words):
    practice.problem(WALKER, CASES.replace(old, new), {"a.py": UNANNOTATED})
    said = practice.error("run")
    assert said.startswith("problems/p/cases.yaml:")
    assert words in said


@pytest.mark.parametrize(
    ("definition", "words"),
    [
        ("design: {methods: {get: {returns: int}}}", "the class has no name"),
        ("design: {name: C, method: {}}", "did you mean methods?"),
        ("design: {name: C, methods: {C: {}}}", "goes under `constructor:`"),
        ("design: {name: C, methods: {get: {params: {a: integr}}}}", "unknown type"),
    ],
)
def test_a_wrong_declaration(practice, definition, words):
    with pytest.raises(UserError, match=r"problem\.yaml:1:\d+: ") as caught:
        practice.problem(definition).load()
    assert words in str(caught.value)


def test_a_constructor_may_list_its_params_as_methods_do(practice):
    listed = WALKER.replace("{root: TreeNode}", "{params: {root: TreeNode}}")
    assert practice.problem(listed, "").load() == practice.problem(WALKER, "").load()


def test_a_declaration_reads_back(practice):
    problem = practice.problem(block(WALKER).replace("char", '"char[]"'), "").load()
    assert practice.problem(dump_problem(problem), "").load() == problem


def test_a_node_of_undeclared_type_says_how_to_declare_it(practice):
    source = "class C:\n    def __init__(self, root): root.left"
    case = "- {input: [[C], [[[2, 1, 3]]]], output: [null]}"
    (result,) = practice.problem("design: C", case, {"a.py": source}).results().values()
    assert "give its type in problem.yaml" in result["cases"][0]["message"]
