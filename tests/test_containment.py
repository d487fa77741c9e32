"""Misbehaving solutions. Each one ends by itself within half a minute, whatever the judge does."""

import os
import signal
import subprocess
import sys

import pytest
from helpers import JUDGE, SUM, block, eventually, is_running, messages, program, programs

SPIN = program("unruly/busy.py")
CHILD = """
import os, time
if os.fork() == 0:
    {setup}
    print(os.getpid(), file=open({notes!r}, "a"), flush=True)
    end = time.time() + 25
    while time.time() < end: {work}
    os._exit(0)
time.sleep(0.25)
"""
UNRULY = {
    "busy.py": "TLE",
    "asleep.py": "TLE",
    "deaf.py": "TLE",
    "unread.py": "AC",
    "flood.py": "OLE",
    "stubborn_flood.py": "OLE",
    "endless_print.py": "OLE",
    "noisy.py": "AC",
    "cries_wolf.py": "AC",
    "growing.py": "MLE",
    "huge.py": "MLE",
    "untouched.py": "AC",
    "segfault.py": "RE",
    "status.py": "RE",
    "bytes.py": "WA",
}


@pytest.fixture(scope="module", params=["native", "posix"])
def system(request):
    return request.param


@pytest.fixture(scope="module")
def unruly_results(new_practice, system):
    practice = new_practice()
    practice.write("cases/p/big.in", "1 2\n" * 100_000)
    practice.write("cases/p/big.out", "3\n")
    practice.problem("limits: {time: 600ms, memory: 64MB}", "", programs("unruly"))
    results = practice.results(env={"JUDGE_SYSTEM": system})
    assert results.keys() == UNRULY.keys()
    return results


@pytest.mark.parametrize(("name", "verdict"), UNRULY.items())
def test_each_misbehaviour_gets_its_verdict(unruly_results, name, verdict):
    assert unruly_results[name]["verdict"] == verdict


@pytest.mark.parametrize(
    ("name", "words"), [("segfault.py", "SIGSEGV"), ("status.py", "exit status 7")]
)
def test_a_crash_says_how_it_ended(unruly_results, name, words):
    assert words in messages(unruly_results[name])


def test_children_are_counted_and_killed(practice, tmp_path, system):
    notes = tmp_path / "pids"

    def parent(setup, work):
        return CHILD.format(setup=setup, work=work, notes=str(notes))

    solutions = {
        "holds_stdout.py": parent("pass", "time.sleep(1)") + SUM,
        "escapes.py": parent("os.setsid()", "time.sleep(1)") + SUM,
        "burns.py": parent("pass", "pass") + "os.wait()",
    }
    results = practice.problem("limits: {time: 400ms}", solutions=solutions).results(
        env={"JUDGE_SYSTEM": system}
    )
    assert [r["verdict"] for r in results.values()] == ["TLE", "AC", "AC"]
    pids = notes.read_text().split()
    assert len(pids) == 3
    eventually(lambda: not any(map(is_running, pids)), 3)


def test_each_run_starts_in_an_empty_folder_that_is_then_removed(practice, tmp_path):
    source = """
        import os
        print(len(os.listdir()))
        os.makedirs("a/b")
        os.chmod("a", 0)
    """
    cases = """
        - {input: 1, output: 0}
        - {input: 1, output: 0}
        - {input: 1, output: 0}
    """
    practice.problem(cases=cases, solutions={"a.py": source})
    (tmp_path / "tmp").mkdir()
    assert practice.verdicts("-j1", env={"TMPDIR": str(tmp_path / "tmp")}) == {"a.py": "AC"}
    assert not list((tmp_path / "tmp").iterdir())


@pytest.mark.parametrize("victim", ["interrupted judge", "killed judge", "killed supervisor"])
def test_nothing_outlives_the_judge_or_its_supervisor(practice, tmp_path, system, victim):
    notes = tmp_path / "pids"
    source = block(f"""
        import os
        print(os.getpid(), os.getppid(), file=open({str(notes)!r}, "w"), flush=True)
    """)
    practice.problem("limits: {time: 30s}", solutions={"a.py": SUM, "spin.py": source + SPIN})
    with practice.start("run", "-j1", env=os.environ | {"JUDGE_SYSTEM": system}) as judge:
        solution, supervisor = map(
            int, eventually(lambda: notes.exists() and notes.read_text().split())
        )
        target = supervisor if victim == "killed supervisor" else judge.pid
        os.kill(target, signal.SIGINT if victim == "interrupted judge" else signal.SIGKILL)
        shown = judge.communicate(timeout=10)[0]
    eventually(lambda: not is_running(solution) and not is_running(supervisor), 5)
    if victim == "interrupted judge":
        assert judge.returncode == 130
        assert any(line.split()[:2] == ["a.py", "AC"] for line in shown.splitlines())
    if victim == "killed supervisor":
        assert judge.returncode == 2
        assert "judge's own failure" in shown


def test_a_write_that_fails_is_the_judges_fault(practice):
    practice.problem(cases=f"- {{input: {'1 ' * 50_000}, output: 50000}}", solutions={"a.py": SUM})
    limited = ["sh", "-c", 'ulimit -f 16; exec "$0" run', JUDGE]
    ran = subprocess.run(limited, cwd=practice.root, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "judge's own failure" in ran.stderr


def test_a_near_miss_is_run_again_and_flagged(practice, tmp_path):
    source = f"""
        import os, time
        seconds = 0.3 if os.path.exists({str(tmp_path / "ran")!r}) else 0.55
        open({str(tmp_path / "ran")!r}, "w").close()
        while time.process_time() < seconds: pass
        print(3)
    """
    practice.problem("limits: {time: 500ms}", solutions={"a.py": source})
    (case,) = practice.results()["a.py"]["cases"]
    assert (case["verdict"], case["near_limit"]) == ("AC", True)
    assert practice.verdicts("--time-factor", "0.2") == {"a.py": "TLE"}


@pytest.mark.parametrize("flags", [[], ["--cold"]])
def test_own_time_agrees_with_the_solutions_own_clock(practice, flags):
    source = """
        import time
        end = time.process_time() + 0.1
        while time.process_time() < end: pass
        print(3)
    """
    (case,) = practice.problem(solutions={"a.py": source}).results(*flags)["a.py"]["cases"]
    assert 0.1 <= case["time"] < case["cpu"]


@pytest.mark.skipif(sys.platform != "linux", reason="the truth is read from /proc")
def test_peak_memory_is_the_solutions_and_not_the_judges(practice, tmp_path):
    source = f"""
        block = bytearray(b"x") * (40 << 20)
        open({str(tmp_path / "s")!r}, "w").write(open("/proc/self/status").read())
    """
    practice.problem(solutions={"a.py": source})
    bloated = block("""
        import sys
        from judge.cli.main import main
        kept = bytearray(b"x") * (200 << 20)
        main(["run", "--json"])
    """)
    shown = subprocess.check_output([sys.executable, "-c", bloated], cwd=practice.root, text=True)
    truth = int((tmp_path / "s").read_text().split("VmHWM:")[1].split()[0]) << 10
    assert abs(int(shown.split('"memory": ')[1].split(",")[0]) - truth) < 5 << 20
