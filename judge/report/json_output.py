"""The --json forms. Times are seconds and memory is bytes."""

import json
from collections.abc import Sequence
from typing import Any

from judge.judging.tally import SolutionResult

VERSION = 1


def dump(fields: dict[str, Any]) -> str:
    return json.dumps({"version": VERSION, **fields})


def run_json(results: Sequence[SolutionResult], interrupted: bool, errors: Sequence[str]) -> str:
    solutions = [
        {
            "problem": result.problem.slug,
            "name": result.solution.name,
            "verdict": result.verdict,
            "expected": result.solution.expected,
            **({"allowed": result.solution.allowed} if result.solution.also_allowed else {}),
            "ok": result.ok,
            "cases": [
                {
                    "name": cell.case.name,
                    "verdict": cell.verdict,
                    "time": round(cell.time, 7),
                    "cpu": round(cell.cpu, 7),
                    "memory": cell.memory,
                    "message": cell.message,
                    "near_limit": cell.near_limit,
                }
                for cell in result.cases
            ],
        }
        for result in results
    ]
    is_ok = not (interrupted or errors) and all(result.ok for result in results)
    return dump({"ok": is_ok, "interrupted": interrupted, "errors": errors, "solutions": solutions})
