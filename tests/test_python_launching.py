"""Which interpreter runs a Python solution, and how."""

import pytest
from helpers import SUM, block, messages

from judge.languages.python import interpreters
from judge.model.settings import Site

FUNCTION = "function: {name: f, params: {n: int}, returns: int}"
DEEP_CASE = "- {input: n = 20000, output: 20000}"
ON_PYPY = "import sys\nprint(3 if sys.implementation.name == 'pypy' else 0)"
CACHED = block("""
    class Solution:
        @cache
        def f(self, n):
            return n and self.f(n - 1) + 1
""")
CACHED_SCRIPT = block("""
    import functools, sys
    sys.setrecursionlimit(10**6)
    @functools.cache
    def depth(n):
        return n and depth(n - 1) + 1
    print(depth(20003) - 20000)
""")
PYPY = "languages: {python: {run: 'pypy3 {source}'}}"


@pytest.mark.parametrize(
    ("settings", "definition"),
    [(PYPY, ""), ("", PYPY), (f"sites: {{generic: {{{PYPY}}}}}", "")],
    ids=["workspace", "problem", "site"],
)
def test_run_chooses_the_interpreter(practice, need, settings, definition):
    need("pypy3")
    practice.write("judge.yaml", settings)
    assert practice.problem(definition, solutions={"a.py": ON_PYPY}).verdicts() == {"a.py": "AC"}


def test_the_flag_wins_over_run_and_a_missing_interpreter_is_skipped(practice):
    practice.write("judge.yaml", "languages: {python: {run: './nowhere/pypy3 {source}'}}")
    practice.problem(solutions={"a.py": SUM})
    result = practice.results()["a.py"]
    assert result["verdict"] == "SKIP"
    assert "pypy3 (Python 3.8 or later) is not installed" in messages(result)
    assert practice.verdicts("--python", interpreters.OWN.path) == {"a.py": "AC"}


@pytest.mark.parametrize(
    ("keys", "script", "function"),
    [
        ("flags: -O", "AC", "AC"),
        ("run: 'PYTHON -O {source}'", "AC", "AC"),
        ("run: 'env PYTHON -O {source}'", "AC", "AC"),
        ("flags: -O -S", "AC", "SKIP"),
        ("flags: -O, build: 'grep -q assert {source}'", "AC", "AC"),
        ("flags: -O, build: 'false'", "CE", "CE"),
    ],
)
def test_every_key_is_honoured(practice, keys, script, function):
    keys = keys.replace("PYTHON", interpreters.OWN.path)
    practice.write("judge.yaml", f"languages: {{python: {{{keys}}}}}")
    practice.problem(solutions={"script.py": f"assert False\n{SUM}"})
    practice.problem(FUNCTION, DEEP_CASE, {"function.py": "assert False\nf = abs"}, slug="q")
    assert practice.verdicts() == {"script.py": script, "function.py": function}


def test_a_solution_that_needs_a_newer_python_gets_it(practice, need):
    need("python3.14")
    solutions = {
        "heap.py": "def f(n):\n    heap = [*SortedList([1, n])]\n"
        "    heapify_max(heap)\n    return heap[0]",
        "syntax.py": "def f[T](n: T) -> T:\n    return n",
        "plain.py": f"def f(n):\n    return n * (sys.version_info[:2] == {interpreters.OWN.level})",
    }
    verdicts = practice.problem(FUNCTION, DEEP_CASE, solutions).verdicts()
    assert verdicts == dict.fromkeys(solutions, "AC")


@pytest.mark.parametrize("facts", [{}, {"python": (3, 13)}, {"likely": {"python": (3, 9)}}])
def test_a_site_that_lacks_a_name_does_not_get_a_python_that_has_it(need, facts):
    need("python3.14")
    assert interpreters.for_source("heapify_max(a)", Site("s", facts)) == interpreters.OWN


@pytest.mark.parametrize(
    "source", ["# heapify_max", "batched = 1\nprint(batched)", "def fma(): ...\nfma()"]
)
def test_a_name_of_the_solutions_own_keeps_it_beside_the_judges_libraries(need, source):
    need("python3.14")
    assert interpreters.for_source(source, Site("s", {"python": (3, 14)})) == interpreters.OWN


def test_recursion_through_cache_goes_as_deep_as_on_the_site(practice, need):
    practice.write("judge.yaml", "sites: {older: {python: '3.11'}}")
    practice.problem(FUNCTION, DEEP_CASE, {"function.py": CACHED})
    practice.problem("site: older", solutions={"older.py": CACHED_SCRIPT}, slug="q")
    endless = {"endless.py": "f = lambda: f()\nf()"}
    practice.problem("site: atcoder", solutions={"same.py": CACHED_SCRIPT, **endless}, slug="r")
    results = practice.results("--python", need("python3.13"))
    verdicts = {name: result["verdict"] for name, result in results.items()}
    assert verdicts == {"function.py": "AC", "older.py": "AC", "same.py": "RE", "endless.py": "RE"}
    assert "through `cache`" in messages(results["same.py"])
    assert "base case" in messages(results["endless.py"])


def test_a_site_may_lift_the_limit_on_digits(practice):
    solutions = {"a.py": "print(len(str(10**5000)) - 4998)"}
    assert practice.problem("site: atcoder", solutions=solutions).verdicts() == {"a.py": "AC"}
    assert practice.problem("", solutions=solutions).verdicts() == {"a.py": "RE"}


def test_a_comment_in_another_encoding_hides_no_signature(practice):
    source = "# 中文\nclass Solution:\n    def rest(self, a: ListNode) -> ListNode:\n"
    source += "        return a.next"
    cases = "- {input: 'a = [1, 2]', output: [2]}"
    practice.problem("function: {}", cases, {"a.py": source.encode("gbk")})
    practice.problem(solutions={"b.py": f"# 中文\n{SUM}".encode("gbk")}, slug="q")
    assert practice.verdicts() == {"a.py": "AC", "b.py": "AC"}
