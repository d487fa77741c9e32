"""whole commands on small cases, 2 jobs, all on this interpreter"""

import json
import shlex
import subprocess
import sys
from random import Random

from benchmarks.tools import ENVIRONMENT, JUDGE, ROOT, race, show, workspace
from judge.languages.python.driver.prelude import MODULES

OJ = (
    str(ROOT / ".venv-oj/bin/python"),
    "-c",
    "from onlinejudge_command import main, update_checking\n"
    "update_checking.run = lambda: True\nmain.main()",
)
STDIN_SOLUTION = "input()\nprint(sum(map(int, input().split())))\n"
FUNCTION_SOLUTION = (
    "class Solution:\n    def total(self, nums: List[int]) -> int:\n        return sum(nums)\n"
)
CALL = "print(json.dumps(Solution().total(json.loads(input()))))\n"
# The least that runs this solution; and the least that runs any, with the site's prelude.
MINIMAL_DRIVER = "import collections, json\nfrom typing import *\n" + FUNCTION_SOLUTION + CALL
PRELUDE_DRIVER = "".join(f"from {name} import *\n" for name in MODULES) + MINIMAL_DRIVER
FUNCTION = "function: {name: total, params: {nums: 'int[]'}, returns: int}\n"
REPORT_PEAK = (
    "import resource, sys\nfrom judge.cli.main import main\nmain(['run', '-j2'])\n"
    "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)"
)


def files(count: int, is_function: bool) -> dict[str, str]:
    rng, cases = Random(0), []
    pairs: dict[str, str] = {}
    for number in range(count):
        nums = [rng.randrange(100) for _ in range(10)]
        given = f"{json.dumps(nums)}\n" if is_function else f"10\n{' '.join(map(str, nums))}\n"
        pairs |= {f"test/{number}.in": given, f"test/{number}.out": f"{sum(nums)}\n"}
        cases.append(f"- input: {json.dumps(given)}\n  output: {sum(nums)}\n")
    return pairs | {
        "problems/sum/problem.yaml": FUNCTION * is_function,
        "problems/sum/cases.yaml": "".join(cases),
        "solutions/sum/sum.py": FUNCTION_SOLUTION if is_function else STDIN_SOLUTION,
        "plain.py": MINIMAL_DRIVER if is_function else STDIN_SOLUTION,
        "prelude.py": PRELUDE_DRIVER,
    }


def oj(script: str) -> list[str]:
    return [*OJ, "test", "-j2", "-c", shlex.join([sys.executable, script])]


def main() -> None:
    judge = [JUDGE, "run", "-j2"]
    one_case = '"$0" plain.py < "$1" | cmp -s - "${1%.in}.out"'
    loop = (
        f"ls test/*.in | xargs -P2 -n1 sh -c {shlex.quote(one_case)} {shlex.quote(sys.executable)}"
    )
    rows = []
    for kind in "stdin", "function":
        commands = {"judge": judge, "oj": oj("plain.py"), "shell loop": ["sh", "-c", loop]}
        if kind == "function":
            commands["oj, with the site's prelude"] = oj("prelude.py")
        with workspace(files(300, kind == "function")) as folder:
            times = race(commands, folder, 3)
        ours = times["judge"]
        rows += [[kind, name, f"{t:.2f} s", f"{t / ours:.1f}x"] for name, t in times.items()]
    show(rows, "300 cases", "tool", "wall", "against judge")

    rows = []
    for kind in "stdin", "function":
        with workspace(files(1, kind == "function")) as folder:
            rows.append([f"one case, {kind}", f"{race({'': judge}, folder, 21)['']:.3f} s"])
    with workspace(files(300, False)) as few, workspace(files(3000, False)) as many:
        times = race({f.name: [JUDGE, "-C", str(f), "run", "-j2"] for f in (few, many)}, few, 3)
        measure = [sys.executable, "-c", REPORT_PEAK]
        peak = subprocess.run(measure, cwd=many, env=ENVIRONMENT, capture_output=True).stderr
    rows.append(["3,000 cases against 300", f"{times[many.name] / times[few.name]:.1f}x"])
    unit = 1 << 20 if sys.platform == "darwin" else 1 << 10
    rows.append(["the judge's peak on 3,000", f"{int(peak) / unit:.0f} MB"])
    show(rows, "measure", "result")
