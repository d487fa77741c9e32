"""Lets pdb talk to the user while stdin holds the case."""

from __future__ import annotations

import pdb
import sys
from typing import Any


def talk_to_terminal(keyboard: int) -> None:
    commands = open(keyboard)  # noqa: SIM115 (it stays open until the process ends)

    class TerminalPdb(pdb.Pdb):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **{"stdin": commands, "stdout": sys.stderr, **options})

    pdb.Pdb = TerminalPdb  # type: ignore[misc]
