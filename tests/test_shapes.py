"""Function and design solutions in Python, as people have them."""

import json
import subprocess
import sys

import pytest
from helpers import ROOT, block, messages, programs

LIST = "function: {name: f, params: {head: ListNode}, returns: ListNode}"
TREE = "function: {name: f, params: {root: TreeNode}, returns: TreeNode}"


def test_the_prelude_and_files_as_found(practice):
    source = """
        from __future__ import annotations
        from dataclasses import dataclass
        @dataclass
        class Box:
            value: int
        class Solution(object):
            calls = 0
            def helper(self, x): return x
            def f(self, nums: List[int]) -> List[int]:
                print("debug", deque(nums), inf, collections.Counter(nums))
                Solution.calls += 1
                return SortedList(nums)[:] + [pow(2, 3, 5), Solution.calls]
        if __name__ == "__main__":
            print(Solution().f(input()))
    """
    definition = "function: {name: f, params: {nums: 'int[]'}, returns: 'int[]'}"
    cases = """
        - {input: [2, 1], output: [1, 2, 3, 1]}
        - {input: [2, 1], output: [1, 2, 3, 1]}
    """
    solutions = {"a.py": source, "plain.py": "def f(nums): return (1, 2, 3, 1)"}
    practice.problem(definition, cases, solutions)
    assert set(practice.verdicts().values()) == set(practice.verdicts("--cold").values()) == {"AC"}


FAULTS = {
    "returns.py": ("WA", "was to be changed"),
    "rebinds.py": ("WA", "is unchanged"),
    "misnamed.py": ("RE", "did you mean ff?"),
    "misclassed.py": ("RE", "must be named Solution"),
    "exits.py": ("RE", "exited before"),
    "endless.py": ("RE", "too deep"),
    "holds_itself.py": ("WA", "cycle"),
    "set.py": ("WA", "holds a set"),
    "prints.py": ("OLE", "wrote more"),
    "broken.py": ("CE", "SyntaxError"),
}


@pytest.fixture(scope="module")
def fault_results(new_practice):
    definition = "function: {name: f, params: {nums: 'int[]'}, mutates: nums}"
    cases = "- {input: [1, 2], output: [2, 1]}"
    results = new_practice().problem(definition, cases, programs("faults")).results()
    assert results.keys() == FAULTS.keys()
    return results


@pytest.mark.parametrize("name", FAULTS)
def test_faults_of_function_solutions(fault_results, name):
    verdict, words = FAULTS[name]
    assert fault_results[name]["verdict"] == verdict, fault_results[name]
    assert words in messages(fault_results[name])


def test_long_lists_empty_lists_and_cycles(practice):
    values = list(range(100_000))
    practice.write("cases/p/long.in", json.dumps(values))
    practice.write("cases/p/long.out", json.dumps(values[::-1]))
    reverse = block("""
        class Solution:
            def f(self, head):
                if not head or not head.next: return head
                last = self.f(head.next)
                head.next.next, head.next = head, None
                return last
    """)
    own_class = block("""
        class ListNode:
            def __init__(self, x): self.val, self.next = x, None
    """)
    solutions = {
        "a.py": reverse,
        "own.py": own_class + reverse,
        "cycle.py": reverse.replace("head, None", "head, head.next"),
    }
    results = practice.problem(LIST, "- {input: [], output: []}", solutions).results()
    assert [r["verdict"] for r in results.values()] == ["AC", "WA", "AC"]
    assert "cycle" in messages(results["cycle.py"])


def test_deep_trees_shared_subtrees_and_cycles(practice):
    practice.write("cases/p/deep.in", json.dumps([1, None] * 99_999 + [1]))
    practice.write("cases/p/deep.out", json.dumps([1, None] * 99_999 + [1]))
    solutions = {
        "same.py": """
            class Solution:
                def f(self, root):
                    if root and root.left: root.right = root.left
                    return root
        """,
        "cycle.py": """
            class Solution:
                def f(self, root):
                    if root: root.left = root.right = root
                    return root
        """,
    }
    cases = """
        - {input: [1, 2], output: [1, 2, 2]}
        - {input: [], output: []}
    """
    results = practice.problem(TREE, cases, solutions).results()
    assert results["same.py"]["verdict"] == "AC"
    assert "cycle" in messages(results["cycle.py"])


def test_integers_of_any_size(practice):
    huge = "1" + "0" * 5000
    returning = """
        class Solution:
            def f(self, x):
                return {}
    """
    cases = f"""
        - input: x = {huge}
          output: {huge[:-1]}1
    """
    solutions = {"a.py": returning.format("x + 1"), "b.py": returning.format("x")}
    practice.problem("function: {name: f}", cases, solutions)
    assert practice.verdicts() == {"a.py": "AC", "b.py": "WA"}


def test_a_design_result_is_copied_when_it_is_returned(practice):
    source = """
        class Bag:
            def __init__(self, root: Optional[TreeNode]): self.items = [root.val]
            def add(self, x) -> None:
                self.items.append(x)
                return "ignored"
            def all(self): return self.items
    """
    cases = """
        - input: |
            ["Bag","all","add","all"]
            [[[7]],[],[2],[null]]
          output: [null, [7], null, [7, 2]]
    """
    assert practice.problem("design: Bag", cases, {"a.py": source}).verdicts() == {"a.py": "AC"}
    practice.write("solutions/p/a.py", source.replace("append(x)", "append(x + 1)"))
    shown = practice.judge("run", status=1).stdout
    assert ["all()", "[7,2]", "[7,3]"] in [line.split() for line in shown.splitlines()]


@pytest.mark.parametrize("python", [sys.executable, "python3.13", "pypy3"])
def test_the_prelude_has_each_name_that_the_site_has(need, python):
    script = block("""
        import sys
        sys.path.insert(0, sys.argv[1])
        import prelude

        site = {}
        for module in prelude.MODULES:
            exec(f"from {module} import *", site)
        exec(f"import {', '.join(prelude.MODULES)}; from typing import *", site)
        usual = prelude.usual()
        for name, value in site.items():
            if {**usual, **prelude.costly(name.encode())}.get(name) is not value:
                print(name)
    """)
    command = [need(python), "-c", script, ROOT / "judge/languages/python/driver"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == ""
