"""A forked case must behave exactly as `python file.py` does."""

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest
from helpers import programs

from judge.analyses.batching import run_batched
from judge.judging.session import Session
from judge.model.settings import Options
from judge.workspace.root import Workspace
from judge.workspace.solutions import read_solution

INPUT = "1 2\r\n3 中\n"
IDIOMS = programs("idioms")
# These must stay quick. Any other may be batched or not, so long as that changes nothing.
ORDINARY = """
    buffer default_argument exit exit_zero generator_plain open_0 os_read read_to_the_end readline
    recursion_limit set_order submodule_imported thread
""".split()


def plain_python(path, python):
    env = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")} | {
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
    }
    path.with_suffix(".in").write_bytes(INPUT.encode())
    printed = path.with_suffix(".out")
    with path.with_suffix(".in").open() as stdin, printed.open("w") as stdout:
        ran = subprocess.run(
            [python, "-P" if python == sys.executable else "-s", path],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            env=env,
        )
    return printed.read_bytes(), ran.returncode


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


@pytest.mark.parametrize("name", IDIOMS)
@pytest.mark.parametrize("mode", ["forked", "cold", "pypy", "newer"])
def test_same_as_plain_python(prepare, need, mode, name):
    other = {"pypy": "pypy3", "newer": "python3.13"}.get(mode)
    python = need(other) if other else sys.executable
    path, program, pool = prepare(name, cold=mode == "cold", interpreter=python)
    ran = pool.run(program.job(INPUT))
    assert (ran.stdout, ran.code) == plain_python(path, python)


@pytest.mark.parametrize("name", IDIOMS)
def test_a_batch_is_like_a_fresh_process_or_is_not_made(prepare, name):
    path, program, pool = prepare(name)
    stdout, status = plain_python(path, sys.executable)
    fresh = None if status else stdout.decode(errors="surrogateescape")
    texts = [INPUT] * 3 if program.runner.can_batch else []
    outputs = [output and output.text for _, output in run_batched(program, texts, pool)]
    assert outputs == [fresh] * len(texts)


@pytest.mark.parametrize("name", ORDINARY)
def test_ordinary_solutions_are_batched(prepare, name):
    assert prepare(f"{name}.py")[1].runner.can_batch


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
