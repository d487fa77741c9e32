"""CPU time against the number of problems and of cases"""

import resource
import subprocess

from benchmarks.tools import ENVIRONMENT, JUDGE, show, workspace

PROBLEM = "title: Sum\nfunction: {name: f, params: {a: 'int[]'}, returns: int}\n"
CASES = "- {input: [1, 2], output: 3}\n- {input: [4], output: 4}\n- {input: [], output: 0}\n"


def cost(problems: int, command: str) -> float:
    files = {}
    for slug in range(problems):
        files[f"problems/p{slug}/problem.yaml"] = PROBLEM
        files[f"problems/p{slug}/cases.yaml"] = CASES
        files[f"solutions/p{slug}/a.py"] = "def f(a): return sum(a)\n"
    with workspace(files) as folder:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(
            [JUDGE, command], cwd=folder, env=ENVIRONMENT, capture_output=True, check=True
        )
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    rows = []
    for command in "list", "run":
        few, many = cost(300, command), cost(3000, command)
        rows.append([f"judge {command}", f"{few:.2f} s", f"{many:.2f} s", f"{many / few:.1f}x"])
    show(rows, "CPU, 3 cases a problem", "300 problems", "3,000", "ratio")
