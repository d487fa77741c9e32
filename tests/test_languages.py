import json
from pathlib import Path

import pytest
from helpers import block, messages, programs

TOOLS = {"cpp": ["g++"], "java": ["javac", "java"], "cs": ["mcs", "mono"]}
EVERY_TYPE = """
    function:
      name: f
      params: {lists: "ListNode[]", root: TreeNode, p: TreeNode, board: "char[][]", word: string,
               x: double, big: long, flag: bool}
      returns: string[]
    checker: check.py
"""
CHECKER = """
    def check(input, output, answer, arguments):
        seen = [output, *(arguments[name] for name in ("lists", "board")), arguments["root"][:5]]
        return seen == answer or repr(seen)[:200]
"""
DESIGN_CASE = """
    - input: |
        ["Bag","all","add","all","mean","has"]
        [[[7],[1]],[],[2],[],[],["2"]]
      output: [null, [1, 7], null, [1, 7, 2], 3.33333, true]
"""


@pytest.fixture(params=TOOLS)
def extension(request, need):
    need(*TOOLS[request.param])
    return request.param


def source(name):
    return (Path(__file__).with_name("languages") / name).read_text()


def test_every_type_in_and_out(practice, extension):
    word = 'e"\\\n\t中'

    def case(name, root, height, top, flag=True):
        given = [[[1, 2], []], root, 2, [["X", "O"]], word, 1.5, 2**62, flag]
        answer = [
            [word, str(2**62 + 1), str(height), "3"],
            [[1, 2], []] if flag else None,
            [["e", "O"]],
            top,
        ]
        lines = "\n".join(map(json.dumps, given))
        return block(f"""
            - name: {name}
              input: {json.dumps(lines)}
              output: |
                {json.dumps(answer)}
        """)

    cases = case("small", [1, 2, 3], 1, [1, 3, 2]) + case(
        "cycle", [1, 2], 1, [1, None, 2], flag=False
    )
    cases += case("deep", [1, 2, None] + [5, None] * 99_998, 99_999, [1, None, 2, 5, None])
    practice.write("problems/p/check.py", CHECKER)
    practice.problem(EVERY_TYPE, cases, {f"any name-1.{extension}": source(f"shapes.{extension}")})
    (result,) = practice.results().values()
    assert result["verdict"] == "AC", messages(result)


def test_design(practice, extension):
    practice.problem("design: Bag", DESIGN_CASE, {f"a.{extension}": source(f"design.{extension}")})
    practice.write("cases/p/more.yaml", DESIGN_CASE.replace('"mean"', '"mena"'))
    (result,) = practice.results().values()
    assert [case["verdict"] for case in result["cases"]] == ["AC", "RE"], messages(result)
    assert "did you mean mean?" in messages(result).lower()


@pytest.mark.parametrize("extension", [*TOOLS, "c"])
def test_stdin_verdicts_point_at_the_users_lines(practice, need, extension):
    need(*TOOLS.get(extension, ["gcc"]))
    # Each mistake is on line 5 of its file.
    solutions = programs(f"verdicts/{extension}")
    results = practice.problem("limits: {time: 1s, memory: 128MB}", solutions=solutions).results()
    assert [r["verdict"] for r in results.values()] == ["AC", "CE", "MLE", "RE"]
    assert (
        messages(results[f"ce.{extension}"])
        .replace("(", ":")
        .startswith(f"solutions/p/ce.{extension}:5")
    )
    (case,) = results[f"ac.{extension}"]["cases"]
    assert 0 < case["time"] < case["cpu"]
    if extension in ("java", "cs"):
        shown = practice.judge("run", "-s", "re", status=1).stdout
        assert f"solutions/p/re.{extension}:5" in shown
        assert "Driver" not in shown


def test_starter_code_compiles_and_a_cycle_is_a_verdict(practice, extension):
    definition = "function: {name: tie, params: {head: ListNode}, returns: ListNode}"
    practice.problem(definition, "- {input: [1], output: [1]}").judge("new", "p", f"a.{extension}")
    path = practice.root / f"solutions/p/a.{extension}"
    step = "->" if extension == "cpp" else "."
    throw = next(line for line in path.read_text().splitlines() if "throw" in line)
    path.write_text(path.read_text().replace(throw, f"return head{step}next = head;"))
    (result,) = practice.results().values()
    assert (result["verdict"], "cycle" in messages(result)) == ("WA", True)


@pytest.mark.parametrize("name", ["c", "mine"])
def test_a_workspaces_own_language_wins_over_a_newer_built_in_one(practice, name):
    practice.write("judge.yaml", f"languages: {{{name}: {{extensions: c, run: 'sh {{source}}'}}}}")
    assert practice.problem(solutions={"a.c": "echo 3"}).verdicts() == {"a.c": "AC"}


def test_c_is_for_stdin_problems_only(practice):
    practice.problem("function: f", "- {input: 1, output: 1}", {"a.c": "", "a.py": "f = abs"})
    assert "c is set up for stdin problems only" in messages(practice.results()["a.c"])


def test_a_workspace_adds_a_language_and_changes_flags(practice, need):
    need("g++")
    settings = """
        languages:
          cpp: {flags: -DSUM=%d}
          shell:
            extension: sh
            build: sh -c 'sleep 1; cp $0 $1' {source} {binary}
            run: sh {binary}
    """
    solutions = {
        "a.cpp": """
            #include <cstdio>
            int main() { printf("%d", SUM); }
        """,
        "$(b).sh": "read a b; echo $((a + b))",
    }
    practice.problem("limits: {time: 200ms}", solutions=solutions)
    practice.write("judge.yaml", settings % 3)
    assert practice.verdicts() == {"a.cpp": "AC", "$(b).sh": "AC"}
    practice.write("judge.yaml", settings % 4)
    assert practice.verdicts() == {"a.cpp": "WA", "$(b).sh": "AC"}
    practice.write("judge.yaml", "languages: {imaginary: {extension: imaginary}}")
    assert "judge.yaml:1:24: a new language needs" in practice.error("run")
