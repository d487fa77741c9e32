import pytest
from helpers import SUM, messages, program

from judge.model.signature import ValueType
from judge.styles.function import Function
from judge.styles.stdin import Stdin


@pytest.mark.parametrize(
    ("checker", "tolerance", "answer", "output", "passes"),
    [
        *[("lines", None, "7\n", output, True) for output in ("7\r\n", "7 \n", "7", "7\n\n")],
        *[("exact", None, "7\n", output, False) for output in ("7\r\n", "7 \n", "7")],
        ("lines", None, "4 5\n", "4\n5\n", False),
        ("lines", None, "7\n", "", False),
        ("lines", None, "7\n", " 7\n", False),
        ("lines", None, "1.0\n", "1.00\n", False),
        ("tokens", None, "4 5\n", "4\n5\n", True),
        ("tokens", None, "4 5\n", "4\xa05\n", False),
        ("tokens", None, "4\n", "4 5\n", False),
        ("tokens-any-case", None, "YES\n", "yes", True),
        ("lines", 1e-6, "2.5\n", "nan\n", False),
        ("lines", 1e-6, "2.5\n", "inf\n", False),
        ("lines", 1e-6, "2.5\n", "2.500001\n", True),
        ("lines", 1e-6, "2.5\n", "2.50001\n", False),
        ("lines", 1e-6, "2000000 0.5\n", "2000001 0.5\n", False),
        ("lines", 1e-6, "2000000.0\n", "2000001\n", True),
        ("lines", 1e-6, "2\n", "2.000\n", True),
        ("unordered", None, "a b\nc\n", "c\na b\n", True),
        ("unordered", None, "a b\nc\n", "c\nb a\n", False),
        ("unordered", None, "a\na\nb\n", "a\nb\nb\n", False),
        ("unordered-deep", None, "a b\nc\n", "c\nb a\n", True),
    ],
)
def test_text(checker, tolerance, answer, output, passes):
    assert (Stdin().compare(checker, tolerance, answer, output) is None) == passes


@pytest.mark.parametrize(
    ("checker", "base", "answer", "output", "passes"),
    [
        ("unordered-deep", "string", '[["c"],["a","b"]]', '[["b","a"],["c"]]', True),
        ("unordered", "string", '[["c"],["a","b"]]', '[["b","a"],["c"]]', False),
        ("unordered", "double", "[[1.0,5.0],[1.000001,2.0]]", "[[1.000002,5.0],[1.0,2.0]]", True),
        ("unordered", "int", "[1,1,2]", "[1,2,2]", False),
        ("unordered", "int", "[1,2]", "[2,1,1]", False),
        ("lines", "double", "[[[0.5]]]", "[[[0.500001]]]", True),
        ("lines", "double", "2.5", "NaN", False),
        ("lines", "double", "2.0", "2", True),
        ("lines", "long", "1" + "0" * 30, "1" + "0" * 29 + "1", False),
        ("lines", "int", "[2]", "[2.0]", False),
        ("lines", "int", "[1]", "[true]", False),
        ("lines", "bool", "true", "1", False),
        ("lines", "int", "[]", "null", False),
    ],
)
def test_values(checker, base, answer, output, passes):
    function = Function("f", {"x": ValueType("int")}, ValueType(base))
    assert (function.compare(checker, 1e-5, answer, output) is None) == passes


def test_an_invisible_difference_is_shown():
    assert r"got '7\r\n'" in Stdin().compare("exact", None, "7\n", "7\r\n").message


def test_a_python_checker_sees_changed_arguments(practice):
    checker = """
        def check(input, output, answer, arguments):
            kept = arguments["nums"][:output]
            return kept == sorted(set(input["nums"])) or f"kept {kept}"
    """
    practice.write("problems/p/check.py", checker)
    definition = """
        function: {name: f, params: {nums: 'int[]'}, returns: int}
        checker: check.py
    """
    cases = """
        - input: nums = [1,1,2]
          output: 2, nums = [1,2,_]
    """
    method = """
        class Solution:
            def f(self, nums):
                {}
                return 2
    """
    solutions = {"good.py": method.format("nums[1] = 2"), "bad.py": method.format("pass")}
    practice.problem(definition, cases, solutions)
    results = practice.results()
    assert results["good.py"]["verdict"] == "AC"
    assert messages(results["bad.py"]) == "kept [1, 1]"


@pytest.mark.parametrize("name", ["testlib.py", "kattis.py", "kattis.cpp"])
def test_checker_programs(practice, need, name):
    need("g++" if name.endswith("cpp") else "sh")
    practice.write(f"problems/p/{name}", program(f"checkers/{name}"))
    practice.problem(f"checker: {name}", solutions={"good.py": SUM, "bad.py": "print(4)"})
    assert practice.verdicts() == {"good.py": "AC", "bad.py": "WA"}


FAILING_CHECKERS = {
    "function crashes": """
        def check(input, output, answer):
            return 1 / 0
    """,
    "function returns nothing": """
        def check(input, output, answer):
            pass
    """,
    "program crashes": """
        import sys
        sys.argv[9]
    """,
    "program exits with 3": """
        import sys
        sys.argv
        sys.exit(3)
    """,
}


@pytest.mark.parametrize("name", FAILING_CHECKERS)
def test_a_failing_checker_is_the_problems_fault(practice, name):
    practice.write("problems/p/check.py", FAILING_CHECKERS[name])
    said = practice.problem("checker: check.py", solutions={"a.py": SUM}).error("run")
    assert said.startswith("problems/p/check.py: the checker failed")
