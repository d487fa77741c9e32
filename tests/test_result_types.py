"""Every returned value passes through its declared type."""

import pytest
from helpers import block, messages


def function(params, returns=""):
    return f"function: {{name: f, params: {{{params}}}{returns and ', returns: '}{returns}}}"


def judged(practice, definition, case, source):
    (result,) = practice.problem(definition, f"- {case}", {"a.py": source}).results().values()
    return result["verdict"], messages(result).strip()


LIST, TREE = function("head: ListNode", "ListNode"), function("root: TreeNode", "TreeNode")


@pytest.mark.parametrize(
    ("definition", "case", "source", "words"),
    [
        (LIST, "{input: [1], output: [1]}", "def f(head): return [1]", "its type is ListNode"),
        (LIST, "{input: [], output: []}", "def f(head): return []", "its type is ListNode"),
        (LIST, "{input: [1], output: [1]}", "def f(head): return TreeNode(1)", "is a TreeNode"),
        (TREE, "{input: [1], output: 1}", "def f(root): return 1", "its type is TreeNode"),
        (LIST, "{input: [4], output: [2]}", "def f(head): return ListNode(2.0)", "got 2.0"),
        (function("x: int"), "{input: 4, output: 2}", "def f(x): return x / 2", "against //"),
        (function("x: int", "int"), "{input: 4, output: 2}", "def f(x): return 2.0", "against //"),
        (function("x: int", "int"), "{input: 4, output: 2}", "def f(x): pass", "returned nothing"),
        (
            function("head: ListNode", "'ListNode[]'"),
            "{input: [1], output: [[1]]}",
            "def f(head): return [[1]]",
            "holds [1]",
        ),
    ],
)
def test_a_value_of_another_type_is_not_ac(practice, definition, case, source, words):
    verdict, said = judged(practice, definition, case, source)
    assert (verdict, words in said) == ("WA", True), said


@pytest.mark.parametrize(
    ("definition", "case", "source"),
    [
        (function("x: int"), "{input: 4, output: 2}", "def f(x) -> float: return x / 2"),
        (
            function("x: int"),
            "{input: 4, output: 2}\n- {input: 5, output: 2.5}",
            "def f(x): return x / 2",
        ),
        (function("x: int", "'int[]'"), "{input: 4, output: [4]}", "def f(x): return ListNode(x)"),
        (
            function("head: ListNode", "'ListNode[]'"),
            "{input: [1], output: [[1], []]}",
            "def f(head): return [head, None]",
        ),
    ],
    ids=["annotated", "another answer is real", "guessed as a list", "null among nodes"],
)
def test_a_right_value_is_ac_however_its_type_is_known(practice, definition, case, source):
    assert judged(practice, definition, case, source) == ("AC", "")


@pytest.mark.parametrize(("annotation", "verdict"), [("", "WA"), ("-> float", "AC")])
def test_the_results_of_a_design(practice, annotation, verdict):
    source = block(f"""
        class Half:
            def of(self, x){annotation}:
                return x / 2
    """)
    case = "{input: [[Half, of], [[], [4]]], output: [null, 2]}"
    assert judged(practice, "design: Half", case, source)[0] == verdict


def test_a_references_answer_takes_the_declared_type(practice):
    solutions = {"ref.py": "def f(x): return 3", "close.py": "def f(x): return 3.0000001"}
    practice.problem(function("x: int", "double") + "\nreference: ref.py", "- input: 9", solutions)
    assert set(practice.verdicts().values()) == {"AC"}
    practice.write("solutions/p/ref.py", "def f(x): return '3'")
    assert "the reference failed" in practice.error("run")


def test_a_checker_is_not_asked_about_another_type(practice):
    practice.write("problems/p/check.py", "def check(output): return output == 2")
    definition = function("x: int", "int") + "\nchecker: check.py"
    assert judged(practice, definition, "{input: 4, output: 2}", "def f(x): return 2.0")[0] == "WA"


@pytest.mark.parametrize(("size", "verdict"), [("2", "AC"), ("2.0", "WA")])
def test_one_methods_reals_excuse_no_other_method(practice, size, verdict):
    source = f"class C:\n    def size(self): return {size}\n    def half(self, n): return n / 2"
    calls = "[[C, size, half, half], [[], [], [5], [4]]]"
    case = f"{{input: {calls}, output: [null, 2, 2.5, 2]}}"
    assert judged(practice, "design: C", case, source)[0] == verdict
