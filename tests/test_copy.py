import os
import pty
import subprocess

import pytest
from helpers import JUDGE, ROOT, SUM, block, program

from judge.analyses.site_check import inspect_source
from judge.workspace.root import Workspace
from judge.workspace.solutions import read_solution

FUNCTION = "function: {name: f, params: {n: int}, returns: int}"
CASES = "- {input: 2000, output: 2000}"


def test_the_exact_bytes_go_to_stdout_and_the_url_to_stderr(practice):
    saved = b"# \xe4\xb8\xad\r\n" + SUM.encode()
    practice.problem("url: https://example.com/p", solutions={"a.py": saved})
    ran = subprocess.run(
        [JUDGE, "copy", "solutions/p/a.py"], cwd=practice.root, capture_output=True
    )
    assert (ran.returncode, ran.stdout) == (0, saved)
    assert b"https://example.com/p" in ran.stderr
    assert b"warning" not in ran.stderr


def test_a_terminal_gets_the_clipboard(practice):
    pbcopy = block("""
        #!/bin/sh
        cat > clipboard
    """)
    practice.problem(solutions={"a.py": SUM}).write("bin/pbcopy", pbcopy).chmod(0o755)
    env = os.environ | {"PATH": f"{practice.root}/bin:{os.environ['PATH']}"}
    _, terminal = pty.openpty()
    subprocess.run(
        [JUDGE, "copy", "solutions/p/a.py"], cwd=practice.root, stdout=terminal, env=env, check=True
    )
    assert (practice.root / "clipboard").read_text() == SUM


IMPORTS_A_SIBLING = block("""
    import helper
    print(sum(map(int, input().split())))
""")
IMPORTS_NUMPY = block("""
    import numpy
    print(sum(map(int, input().split())))
""")
USES_MATCH = block("""
    match 1:
        case 1: print(3)
""")


@pytest.mark.parametrize(
    ("definition", "source", "words"),
    [
        ("", "print(4)", "it is WA"),
        ("", IMPORTS_A_SIBLING, "a file of yours"),
        ("site: old", SUM + "#" * 70_000, "old takes 65,536"),
        ("site: old", USES_MATCH, "old has Python 3.8"),
        ("site: old", IMPORTS_NUMPY, "old does not have numpy"),
    ],
    ids=["wrong", "sibling", "large", "syntax", "library"],
)
def test_what_will_certainly_fail_is_refused(practice, definition, source, words):
    practice.write("judge.yaml", "sites: {old: {python: 3.8, lacks: numpy, source_limit: 64KB}}")
    practice.problem(definition, solutions={"a.py": source, "helper.py": ""})
    refused = practice.judge("copy", "solutions/p/a.py", status=1)
    assert (refused.stdout, words in refused.stderr) == ("", True)
    assert practice.judge("copy", "solutions/p/a.py", "--force").stdout == source


RISKS = {
    "state": "state leaks",
    "prints": "leftover prints",
    "stack": "deep stack",
    "library": "not known to have numpy",
    "version": "needs Python 3.12",
    "future": "__future__",
}


@pytest.mark.parametrize("name", RISKS)
def test_a_risk_is_a_warning(practice, name):
    source, words = program(f"risks/{name}.py"), RISKS[name]
    ran = practice.problem(FUNCTION, CASES, {"a.py": source}).judge("copy", "solutions/p/a.py")
    assert ran.stdout == source
    assert [words in line for line in ran.stderr.splitlines() if "warning" in line] == [True]


def test_the_text_of_every_shipped_solution_suits_its_site():
    workspace = Workspace(ROOT)
    findings = [
        (path.name, finding.text)
        for problem in map(workspace.problem, workspace.slugs())
        for path in workspace.solution_paths(problem)
        for finding in inspect_source(
            workspace, problem, read_solution(path), workspace.site(problem.site)
        )
    ]
    assert findings == [("convolution_numpy.py", "nowcoder is not known to have numpy")]
