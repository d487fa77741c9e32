"""What a wrong answer costs the judge itself, on 50 MB of output."""

import os
import subprocess
from pathlib import Path
from statistics import median

from benchmarks.tools import ENVIRONMENT, JUDGE, show, workspace

ROUNDS = 3
COUNT = 6_400_000
# By solution, what it prints. Reading the answer back keeps the solution's own time small.
OUTPUTS = {
    "AC": "text",
    "WA at the start": "b'x' + text[1:]",
    "WA at the end": "text[:-2] + b'x\\n'",
    "WA, cut short": "text[: len(text) // 2]",
}
SOLUTION = "import sys\ntext = open({path!r}, 'rb').read()\nsys.stdout.buffer.write({output})\n"


def cost(folder: Path) -> tuple[float, float]:
    """CPU seconds and peak MB of one `judge run`. Linux gives the size in KB."""
    process = subprocess.Popen(
        [JUDGE, "run"], cwd=folder, env=ENVIRONMENT, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode > 1:
        raise RuntimeError("the judge gave no verdict")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    rows = []
    for checker, gap in ("lines", "\n"), ("lines", " "), ("tokens", "\n"):
        definition = f"checker: {checker}\nlimits: {{memory: 1GB}}"
        files = {"problems/p/problem.yaml": definition, "cases/p/1.in": "", "solutions/p/a.py": ""}
        with workspace(files) as folder:
            answer = folder / "cases/p/1.ans"
            with answer.open("w") as file:  # A child's peak is no less than its parent's.
                file.writelines(f"{number}{gap}" for number in range(COUNT))
            for name, output in OUTPUTS.items():
                source = SOLUTION.format(path=str(answer), output=output)
                (folder / "solutions/p/a.py").write_text(source)
                seconds, size = map(
                    median, zip(*(cost(folder) for _ in range(ROUNDS)), strict=True)
                )
                layout = "many lines" if gap == "\n" else "one line"
                rows.append([checker, layout, name, f"{seconds:.2f} s", f"{size:.0f} MB"])
    show(rows, "checker", "output", "solution", "CPU", "peak memory")
