"""A forked case must behave exactly as `python file.py` does."""

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest
from helpers import programs

from judge.analyses.probe import run_batched
from judge.judging.session import Session
from judge.model.settings import Options
from judge.workspace.root import Workspace
from judge.workspace.solutions import read_solution

INPUT = "1 2\r\n3 中\n"
IDIOMS = programs("idioms")
# PyPy's depth is a matter of stack bytes, and Debian's has a sitecustomize of its own.
UNLIKE_ON_PYPY = {"depth.py", "modules.py"}
# These show their stack depth or their way of exiting, which a batch does not keep.
UNLIKE_IN_A_BATCH = {"depth.py", "finaliser.py", "generator.py"}
NEVER_BATCHED = {
    "at_exit.py",
    "cores.py",
    "exit_handler_after_status.py",
    "descriptors.py",
    "forgotten_import.py",
    "main.py",
    "modules.py",
    "os_exit.py",
    "pickle.py",
    "subprocess.py",
    "swapped_stdout.py",
}


def plain_python(path, python):
    env = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")} | {
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
    }
    path.with_suffix(".in").write_bytes(INPUT.encode())
    with path.with_suffix(".in").open() as stdin:
        ran = subprocess.run(
            [python, "-P" if python == sys.executable else "-s", path],
            stdin=stdin,
            capture_output=True,
            env=env,
        )
    return ran.stdout, ran.returncode


@pytest.fixture(scope="module")
def prepare(new_practice):
    """Readies an idiom to run. Idioms of one mode share a session, as a run's solutions do."""
    practice = new_practice().problem()
    problem, sessions = practice.load(), {}
    with ExitStack() as stack:

        def prepared(name, **options):
            key = Options(**options)
            if key not in sessions:
                sessions[key] = stack.enter_context(Session(Workspace(practice.root), key))
            path = practice.write(f"idiom_{name}", IDIOMS[name])
            return path, sessions[key].program(problem, read_solution(path)), sessions[key].pool

        yield prepared


@pytest.mark.parametrize(
    ("mode", "name"),
    [
        (mode, name)
        for mode in ("forked", "cold", "pypy", "newer")
        for name in IDIOMS
        if not (mode == "pypy" and name in UNLIKE_ON_PYPY)
    ],
)
def test_same_as_plain_python(prepare, need, mode, name):
    other = {"pypy": "pypy3", "newer": "python3.13"}.get(mode)
    python = need(other) if other else sys.executable
    path, program, pool = prepare(name, cold=mode == "cold", interpreter=python)
    ran = pool.run(program.job(INPUT))
    assert (ran.stdout, ran.code) == plain_python(path, python)


@pytest.mark.parametrize("name", sorted(IDIOMS.keys() - NEVER_BATCHED - UNLIKE_IN_A_BATCH))
def test_a_batch_gives_the_same_output_or_none(prepare, name):
    path, program, pool = prepare(name)
    assert program.runner.can_batch
    stdout, status = plain_python(path, sys.executable)
    outputs = [output and output.text for _, output in run_batched(program, [INPUT] * 2, pool)]
    assert outputs == [None if status else stdout.decode()] * 2


@pytest.mark.parametrize("name", sorted(NEVER_BATCHED))
def test_what_may_touch_its_process_is_not_batched(prepare, name):
    _, program, _ = prepare(name)
    assert not program.runner.can_batch


def test_function_solutions_run_on_another_interpreter(practice, need):
    source = """
        class Solution:
            def f(self, head):
                return head.next if "PyPy" in sys.version else head
    """
    definition = "function: {name: f, params: {head: ListNode}, returns: ListNode}"
    practice.problem(definition, "- {input: [1, 2], output: [2]}", {"a.py": source})
    assert practice.verdicts("--python", need("pypy3")) == {"a.py": "AC"}
    assert "is not Python 3.8" in practice.error("run", "--python", "true")
