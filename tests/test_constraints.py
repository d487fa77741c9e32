import itertools
import json
from random import Random
from textwrap import indent

import pytest
from helpers import SUM, block
from hypothesis import given
from hypothesis import strategies as st

from judge.constraints import patterns
from judge.constraints.bounds import Span
from judge.constraints.violation import Violation
from judge.execution.pool import Pool
from judge.formats.generate_calls import parse_call
from judge.inputs.space import InputSpace, generate
from judge.model.errors import UserError

MINES = block(r"""
    constraints: {n: 1..100, m: 1..100, field: {grid: "*?", rows: n, cols: m}}
    layout: "n m\nfield"
""")
KINDS = {
    "grid": MINES,
    "numbers": "constraints: {a: -10^9..10^9, b: a..1e18, x: 0.0..1.0}",
    "lists": """
        constraints:
          n: 1..50
          k: 1..n
          a: {list: 1..n, length: n, sorted: true}
          b: {permutation: 1..n}
    """,
    "distinct": "constraints: {n: 1..50, a: {list: 1..20, length: n, distinct: true}}",
    "words": "constraints: {n: 1..9, words: {list: {string: a-c, length: 1..5}, length: n}}",
    "number grid": "constraints: {n: 1..9, cells: {grid: -5..5, rows: n, cols: n}}",
    "tree": "constraints: {n: 1..50, edges: {tree: 0..n-1, weights: 1..9}}",
    "graph": "constraints: {n: 2..20, m: 0..100, edges: {graph: 1..n, edges: m, connected: true}}",
    "dag": """
        constraints:
          n: 1..20
          m: 0..50
          edges: {graph: 1..n, edges: m, directed: true, acyclic: true}
    """,
    "t tests": """
        constraints:
          t: 1..20
          tests:
            repeat: t
            total: 100
            of: {n: 1..100, a: {list: 0..9, length: n}}
    """,
    "queries": """
        constraints:
          n: 1..30
          q: 1..9
          asks: {repeat: q, of: {op: [add, sum], l: 1..n, r: l..n}}
    """,
    "function": """
        function:
          params: {a: "int[]", b: ListNode, root: TreeNode, s: string, spans: "int[][]", k: int}
        constraints:
          n: 1..9
          a: {list: 0..9, length: n}
          b: {linked_list: 0..9, length: n}
          root: {binary_tree: -50..50, nodes: 0..30, search: true}
          s: {string: "ab ", length: 0..5}
          spans: {repeat: 0..3, of: {l: 0..9, r: l..9}}
          k: 0..len(a)-1
    """,
}


@pytest.mark.parametrize("name", KINDS)
def test_all_that_is_made_is_valid_and_reads_back(practice, name):
    problem = practice.problem(KINDS[name], "").load()
    space, rng = InputSpace(problem, Pool()), Random(0)
    drawn = [space.random(rng, cap) for cap in (3, 8, None) for _ in range(20)]
    assert drawn.count(None) < 20
    tiny, full = list(itertools.islice(filter(None, space.tiny()), 200)), list(space.full_size(rng))
    assert len({sample.text for sample in tiny}) == 200
    assert [sample.size for sample in tiny] == sorted(sample.size for sample in tiny)
    start = max(full, key=lambda sample: sample.size)
    smaller = [propose() for propose in itertools.islice(start.smaller(), 100)]
    assert any(sample and sample.size < start.size for sample in smaller)
    for sample in filter(None, [*drawn, *tiny, *full, *smaller]):
        values = problem.check_input(sample.text)
        assert problem.style.text_of(values, problem.constraints) == sample.text


def test_tiny_inputs_are_all_there(practice):
    boards = itertools.takewhile(
        lambda s: s.size <= 6, InputSpace(practice.problem(MINES).load(), Pool()).tiny()
    )
    assert len(list(boards)) == sum(2 ** (n * m) for n in range(1, 7) for m in range(1, 6 // n + 1))
    definition = """
        function: {params: {t: TreeNode}}
        constraints: {t: {binary_tree: 1, nodes: 5}}
    """
    assert (
        len(
            list(
                itertools.islice(InputSpace(practice.problem(definition).load(), Pool()).tiny(), 50)
            )
        )
        == 42
    )


@pytest.mark.parametrize(
    ("rows", "place", "words"),
    [
        (["2 3", "*??", "??"], (4, 5), "field[1] has 2 columns, not m = 3"),
        (["2 3", "*??", "?x?"], (4, 6), "field[1][1] is 'x'"),
        (["1 101", "?"], (2, 7), "m is 101, outside 1..100"),
        (["2 1", "?"], (3, 5), "has 1 rows"),
        (["1 1", "?", "?"], (4, 5), "goes on after"),
        (["1"], (2, 6), "m is missing"),
    ],
)
def test_a_typed_case_is_checked_in_place(practice, rows, place, words):
    cases = block("""
        - input: |
        {rows}
          output: x
    """).format(rows=indent("\n".join(rows), "    "))
    with pytest.raises(UserError) as caught:
        practice.problem(MINES, cases).cases()
    (fault,) = caught.value.faults
    assert words in fault.cause
    assert (fault.place.line, fault.place.column) == place
    assert practice.problem(MINES, cases + "  unchecked: true").cases()


UNKNOWN_IN_LAYOUT = """
    constraints: {a: 1..2}
    layout: b
"""


@pytest.mark.parametrize(
    ("definition", "words"),
    [
        ("constraints: {n: 1..m}", "not declared"),
        ("constraints: {n: 5..1}", "is empty"),
        ("constraints: {n: 1..9^9^9}", "cannot work out"),
        ("constraints: {n: \"1..__import__('os')\"}", "cannot work out"),
        ("constraints: {a: {lst: 1..2}}", "did you mean list?"),
        ("constraints: {a: {list: 1..2}}", "needs `length`"),
        pytest.param(UNKNOWN_IN_LAYOUT, "unknown 'b'", id="unknown name in the layout"),
    ],
)
def test_wrong_constraints(practice, definition, words):
    with pytest.raises(UserError, match=r"problem\.yaml:\d+:\d+") as caught:
        practice.problem(definition).load()
    assert words in str(caught.value)


@given(st.integers(-99, 99), st.integers(0, 9), st.integers(0, 99))
def test_bounds_are_arithmetic(low, power, n):
    assert Span(f"{low}..2*10^{power}+n").at({"n": n}) == (low, 2 * 10**power + n)


@pytest.mark.parametrize("name", patterns.CORRIDORS)
@pytest.mark.parametrize("shape", [(9, 9), (10, 13), (15, 8)])
def test_a_corridor_is_one_region_with_one_way_in(name, shape):
    cells = patterns.pattern(name, *shape, Random(0))
    open_cells = {(r, c) for r, row in enumerate(cells) for c, is_open in enumerate(row) if is_open}
    reached = [(0, 1)]
    for r, c in reached:
        reached += {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & open_cells - set(reached)
    assert set(reached) == open_cells
    assert len(open_cells) > (shape[0] - 2) * (shape[1] - 2) // 3


def test_a_generated_case_depends_on_its_call_alone(practice, tmp_path):
    calls = ["random(n=3, m=9)", "own(4)", "random(n=3, m=9, seed=2)"]
    generators = r"""
        def own(m, rng):
            return f"1 {m}\n" + "".join(rng.choices("*?", k=m))
    """
    practice.write("problems/p/generators.py", generators)
    spy = f"""
        import json
        print(json.dumps(open(0).read()), file=open({str(tmp_path / "seen")!r}, "a"))
    """
    case = block("""
        - generate: {}
          output: ""
    """)

    def run_in(order):
        cases = "".join(map(case.format, order))
        practice.problem(MINES + f"title: {order[0][-3]}", cases, {"spy.py": spy})
        practice.judge("run", "-j1")

    run_in(calls)
    run_in(calls[::-1])
    seen = list(map(json.loads, (tmp_path / "seen").read_text().splitlines()))
    assert seen[:3] == seen[:2:-1]
    assert len(set(seen)) == 3


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("snak(n=3)", "did you mean snake?"),
        ("snake(row=3)", "did you mean rows?"),
        ("snake(n=10**6, m=10**6)", "over the limit"),
        ("snake(n=101)", "outside 1..100"),
        ("snake(n=open('x'))", "literal arguments"),
        ("broken()", "generators.py:2: the generator failed with ZeroDivisionError"),
        ("enormous()", "did not finish"),
    ],
)
def test_a_wrong_call(practice, call, words):
    generators = block("""
        def broken():
            1 / 0
        def enormous():
            return "x" * 10**8
    """)
    cases = f"""
        - generate: {call}
          output: x
    """
    practice.write("problems/p/generators.py", generators)
    assert words in practice.problem(MINES, cases, {"a.py": SUM}).error("run")


@pytest.mark.parametrize(
    ("constraint", "words"),
    [
        ("0.0..10^400", "too large for a real number"),
        ("0.0..1.0e400", "cannot work out the bound"),
        ("1..(-1)^0.5", "cannot work out the bound"),
        ("{float: 0..1, digits: n}", "cannot depend on another value"),
        ("{permutation: 10^400}", "cannot work out the bound"),
        ("{list: [null, 1], length: 2, sorted: true}", "have no order"),
        ("{list: {binary_tree: 1..9, nodes: n}, length: 2, sorted: true}", "have no order"),
        ("{grid: ab, rows: 1..5, cols: n}", "says where x ends"),
        ("{graph: 1..n, edges: 0..5}", "says where x ends"),
        ("{list: {string: ab, length: 1}, length: 1..n}", "says where x ends"),
        ("{repeat: n, of: {g: {grid: ab, rows: 1..5, cols: 2}}}", "says where x.g ends"),
    ],
)
def test_a_constraint_with_no_meaning_is_a_located_error(practice, constraint, words):
    practice.problem(f"constraints:\n  n: 1..9\n  x: {constraint}\n  last: 1..9", "")
    with pytest.raises(UserError, match=f"problem.yaml:3:.*{words}"):
        practice.load()


def test_a_count_that_is_a_range_may_end_the_input(practice):
    problem = practice.problem("constraints: {k: 1..9, g: {grid: ab, rows: 1..5, cols: 1}}", "")
    assert problem.load().check_input("3\na\nb\n") == [3, ["a", "b"]]


def test_a_bad_edge_is_located(practice):
    with pytest.raises(Violation, match=r"edges\[1\]\[1\] is 7") as caught:
        practice.problem(KINDS["graph"], "").load().check_input("3\n2\n1 2\n2 7\n")
    assert caught.value.position == (3, 2)


def test_each_size_is_at_its_largest_early(practice):
    definition = """
        constraints:
          t: 1..500
          tests: {repeat: t, total: 900, of: {n: 1..900, a: {list: 1..9, length: n}}}
    """
    space = InputSpace(practice.problem(definition, "").load(), Pool())
    first = [sample.text.split()[:2] for sample in itertools.islice(space.full_size(Random(0)), 2)]
    assert first == [["1", "900"], ["500", "1"]]


def test_a_generated_graph_never_changes(practice):
    problem = practice.problem(KINDS["dag"], "").load()
    text = generate(problem, parse_call("random(n=5, m=4)", None), None, Pool())
    assert text == "5\n4\n2 3\n5 2\n4 3\n5 3\n"
