"""What the sanitizers find is said in plain words, at the user's own line."""

from pathlib import Path

import pytest
from helpers import block, messages, program

from judge.judging.findings import finding_in
from judge.judging.referee import judge_case
from judge.judging.second_look import second_look
from judge.judging.session import Session
from judge.judging.subscripts import Line
from judge.model.case import Solution
from judge.workspace.root import Workspace
from judge.workspace.solutions import read_solution

FAULTS = {
    "vector": (3, "index 3 is past the end of p (size 3)"),
    "negative": (-1, "index -1 is before the start of p (size 3)"),
    "spare": (2, "index 2 is past the end of spare (size 0)"),
    "empty": (1, "an element is taken from an empty container"),
    "global": (4, "index 4 is past the end of table (size 4)"),
    "stack": (3, "index 3 is past the end of local (size 3)"),
    "heap": (3, "index 3 is past the end of block"),
    "freed": (1, "memory is used after it was freed"),
    "null": (0, "a null pointer is used"),
    "overflow": (2147483647, "2147483647 + 1 overflows int"),
    "division": (0, "a division by zero"),
    "shift": (32, "a 32-bit value is shifted by 32 bits"),
    "throw": (3, "vector::_M_range_check"),
}
CASES = "".join(f"- {{name: '{k}', input: {k} {n}, output: 0}}\n" for k, (n, _) in FAULTS.items())


@pytest.fixture(scope="module", params=["g++", "clang++-19"])
def found(request, new_practice, need):
    need(request.param)
    build = f"languages: {{cpp: {{build: '{request.param} {{flags}} -o {{binary}} {{source}}'}}}}"
    cases = CASES + "- {name: leak, input: leak 1, output: 0}\n"
    practice = new_practice().problem(build, cases, {"a.cpp": program("native/faults.cpp")})
    return {case["name"]: case for case in practice.results("--sanitize")["a.cpp"]["cases"]}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named_at_its_line(found, name):
    lines = program("native/faults.cpp").splitlines()
    line = next(n for n, text in enumerate(lines, 1) if text.endswith(f"// {name}"))
    assert found[name]["verdict"] == "RE"
    assert found[name]["message"].startswith(f"solutions/p/a.cpp:{line}: {FAULTS[name][1]}")


def test_a_leak_is_no_fault(found):
    assert found["leak"]["verdict"] == "AC"


OVERRUN = block("""
    #include <stdio.h>
    int sums[2];
    int main(void) {
        int a, b;
        if (scanf("%d %d", &a, &b) == 2) sums[b] = a;
        puts("0");
    }
""")


def looked_at_again(practice):
    problem, (case,) = practice.load(), practice.cases()
    with Session(Workspace(practice.root)) as session:
        built = session.program(problem, read_solution(practice.root / "solutions/p/a.c"))
        result = judge_case(built, case, session.checker(problem), session.pool)
        return result, second_look(session, built, result)


def test_a_second_look_keeps_the_verdict_and_leads_with_the_line(practice, need):
    need("gcc")
    first, second = looked_at_again(practice.problem(solutions={"a.c": OVERRUN}))
    assert first.verdict == second.verdict == "WA"
    assert second.evidence.headline.endswith(
        f"a.c:5: index 2 is past the end of sums (size 2); {first.evidence.headline}"
    )


def test_sanitizers_that_do_not_work_change_no_verdict(practice, need):
    need("gcc")
    practice.problem("languages: {c: {flags: -static}}", solutions={"a.c": OVERRUN})
    first, second = looked_at_again(practice)
    assert first == second
    result = practice.results("--sanitize")["a.c"]
    assert result["verdict"] == "SKIP"
    assert "apt install" in messages(result)


def test_the_users_own_sanitizers_report_no_leak(practice, need):
    need("gcc")
    source = '#include <stdlib.h>\n#include <stdio.h>\nint main() { malloc(9); puts("3"); }'
    practice.problem("languages: {c: {flags: -fsanitize=address}}", solutions={"a.c": source})
    assert practice.verdicts(env={"ASAN_OPTIONS": "detect_leaks=1"}) == {"a.c": "AC"}


@pytest.mark.parametrize(
    ("text", "column", "name"),
    [
        ("p[i] = p[i - 1] + x;", 0, "p"),
        ("a[i] = b[i];", 0, "a or b"),
        ("a[i] = b[i];", 8, "b"),
        ("x = a[b[i]];", 7, "b"),
        ("x = a[b[i]];", 11, "a"),
        ("return g[i][j];", 0, "g or a row of it"),
        ('int t[3]; puts("s[0]"); x = u[9];  // v[1]', 0, "u"),
        ("x = a[0] + *it;", 0, "an array"),
    ],
)
def test_an_array_is_named_only_if_the_line_tells(text, column, name):
    assert Line(text, 1, column).name() == name


@pytest.mark.parametrize(
    ("declared", "said"),
    [("int", "index 6 is past the end of v"), ("Point", "a read is past the end of v")],
)
def test_an_offset_gives_an_index_only_among_numbers(declared, said):
    report = block("""
        hello
        ==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1
        READ of size 4 at 0x1 thread T0
            #0 0x2 in main /some folder/solution.cpp:2
        0x1 is located 0 bytes after 24-byte region [0x0,0x1)
    """)
    finding = finding_in(report, Solution(Path("a.cpp"), f"vector<{declared}> v;\nf(v[n]);", b""))
    assert (finding.place, finding.text, finding.stderr) == ("a.cpp:2", said, "hello\n")
