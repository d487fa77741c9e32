"""the two fast solutions against their baselines, on every family at the largest size"""

from statistics import geometric_mean, median

from benchmarks.tools import ROOT, show
from judge.analyses.batching import run_batched
from judge.inputs.space import InputSpace
from judge.judging.referee import attempt
from judge.judging.session import Session
from judge.model.case import Case
from judge.model.settings import Options
from judge.workspace.root import Workspace
from judge.workspace.solutions import read_solution

ROUNDS = 7
CONTESTS = {
    "minesweeper": ("scatter.py", "convolution.py", "minesweeper"),
    "surrounded-regions": ("bfs.py", "bitboard.py", "regions"),
}


def main() -> None:
    print("fresh: own time in a new process, as `judge run` shows it.")
    print("warm: own time on the third call in one process, so that imports are not counted.\n")
    options = Options(interpreter=str(ROOT / ".venv-bench/bin/python"))
    with Session(Workspace(ROOT), options) as session:
        for slug, names in CONTESTS.items():
            contest(session, slug, *names)


def contest(session: Session, slug: str, baseline: str, fast: str, outside: str) -> None:
    problem = session.workspace.problem(slug)
    sources = InputSpace(problem, session.pool).sized_families()
    samples = {
        name: s.text for name, source in sources.items() if (s := source.family_at(name, None))
    }
    paths = {name: problem.solutions_folder / name for name in (baseline, fast)}
    paths |= {n: ROOT / f"benchmarks/outside/{outside}_{n.lower()}.py" for n in ("SciPy", "OpenCV")}
    programs = {name: session.program(problem, read_solution(path)) for name, path in paths.items()}

    times: dict[tuple[str, str, str], list[float]] = {}
    answers: dict[str, str] = {}
    for _ in range(ROUNDS):
        for family, text in samples.items():
            for name in baseline, fast:
                fresh = attempt(programs[name], Case("", text), session.pool)
                times.setdefault(("fresh", name, family), []).append(fresh.time)
        for name, program in programs.items():
            thrice = [text for text in samples.values() for _ in range(3)]
            runs = list(run_batched(program, thrice, session.pool, 5))[2::3]
            for family, (seconds, output) in zip(samples, runs, strict=True):
                if output is None or answers.setdefault(family, output.text) != output.text:
                    raise RuntimeError(f"{name} is wrong on {family}")
                times.setdefault(("warm", name, family), []).append(seconds)

    columns = [("fresh", fast), ("warm", fast), ("warm", "SciPy"), ("warm", "OpenCV")]
    speedups = {
        family: [
            median(times[mode, baseline, family]) / median(times[mode, name, family])
            for mode, name in columns
        ]
        for family in samples
    }
    by_column = list(zip(*speedups.values(), strict=True))
    speedups["geometric mean"] = list(map(geometric_mean, by_column))
    speedups["worst"] = list(map(min, by_column))
    rows = [[family, *(f"{ratio:.1f}x" for ratio in row)] for family, row in speedups.items()]
    show(rows, f"against {baseline}", *(f"{name}, {mode}" for mode, name in columns))
