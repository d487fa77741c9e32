"""Users' generators run only under a supervisor, and supervisors can be reused and joined."""

import os
import subprocess
import sys
from contextlib import closing

import pytest
from helpers import SUM, block

from judge.execution.job import Job, Launch
from judge.execution.pool import Pool
from judge.inputs.script_process import ScriptProcess
from judge.model.case import MB
from judge.model.errors import UserError

LISTS = """
    function: {name: f, params: {a: 'int[]'}, returns: int}
    reference: right.py
"""
RIGHT = "def f(a): return sum(a)"


def stress_error(practice, generators):
    practice.write("problems/p/generators.py", generators)
    practice.problem(LISTS, "- {input: [1], output: 1}", {"right.py": RIGHT})
    return practice.error("stress", "p", "-s", "right", "--seconds", 1)


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("os._exit(3)", "did not finish (exit status 3)"),
        ("os.kill(os.getpid(), 11)", "did not finish (killed by SIGSEGV"),
        ("input()", "generators.py:5: the generator failed with EOFError"),
        ("return [{1}]", "a set cannot be part of an input"),
        ("return ['x']", 'generators.py:4: in what some made, "x" is not of type int'),
    ],
)
def test_a_generator_cannot_harm_the_judge(practice, statement, words):
    generators = block(f"""
        import os


        def some():
            {statement}
    """)
    assert words in stress_error(practice, generators)


def test_a_filter_that_hangs_is_stopped(tmp_path):
    script = tmp_path / "generators.py"
    script.write_text(
        block("""
            import time

            def valid(text):
                time.sleep(20 if text == "slow" else 0)
                print("not part of the reply")
                return text == "yes"
        """)
    )
    with closing(Pool()) as pool, closing(ScriptProcess(script, pool, seconds=3)) as process:
        with pytest.raises(UserError, match="still running after 3 s"):
            process.ask("allows", "slow")
        assert [process.ask("allows", text) for text in ("yes", "no")] == [True, False]


def test_two_jobs_can_talk():
    (asker_in, teller_out), (teller_in, asker_out) = os.pipe(), os.pipe()
    scripts = {
        'echo 20; read twice; exit "$twice"': (asker_in, asker_out),
        "read n; echo $((2 * n)); read more || exit 7": (teller_in, teller_out),
    }

    def run(script):
        stdin, stdout = scripts[script]
        job = Job(Launch(("/bin/sh", "-c", script)), 5, 10, 64 * MB, stdin=stdin, stdout=stdout)
        try:
            return pool.run(job).code
        finally:
            os.close(stdin)
            os.close(stdout)

    with closing(Pool(2)) as pool:
        assert pool.map(run, scripts) == [40, 7]


@pytest.mark.parametrize(
    "mischief",
    [
        "open(__file__, 'w').write('print(0)')",
        "open(os.path.dirname(__file__) + '/colorsys.py', 'w').write('exit()')",
        "open('left', 'w')",
        "os.write(0, b'9 9 9 9 9 9')",
    ],
)
def test_a_case_leaves_nothing_for_the_next(practice, mischief):
    source = block(f"""
        import colorsys, os
        print(sum(map(int, open(0, closefd=False).read().split())) + len(os.listdir()))
        {mischief}
    """)
    practice.problem(cases="- {input: 1 2, output: 3}\n" * 3, solutions={"a.py": source})
    assert practice.verdicts("-j1") == {"a.py": "AC"}


def test_a_plain_run_loads_nothing_that_it_does_not_use(practice):
    script = block("""
        import sys
        from judge.cli.main import main

        main(["run"])
        print(*sys.modules, file=sys.stderr)
    """)
    practice.problem(solutions={"a.py": SUM})
    ran = subprocess.run([sys.executable, "-c", script], cwd=practice.root, capture_output=True)
    loaded = set(ran.stderr.decode().split())
    assert "judge.judging.engine" in loaded
    assert not loaded & {"tree_sitter", "judge.constraints.record", "judge.inputs", "vermin"}
