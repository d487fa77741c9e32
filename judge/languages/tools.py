"""Finds the programs that build and run solutions, and asks each about itself only once."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from judge.execution.job import Launch
from judge.execution.store import Store, ToolKey, stamp
from judge.execution.worker import environment

_LONGEST_ANSWER = 30  # Seconds.


class Tool(NamedTuple):
    """`said` is all that it printed when it was asked for its version."""

    path: str
    version: tuple[int, ...]
    said: str

    @property
    def name(self) -> str:
        return os.path.basename(self.path)


def installed(
    store: Store,
    names: Sequence[str],
    question: Sequence[str] = ("--version",),
    version: str = r"\d+(?:\.\d+)+",
) -> list[Tool]:
    """Those of `names` that work, the newest first. Of equals, the one that is named first wins.

    A name is a path or is looked for on PATH; a `*` at its end stands for a version, as in
    `g++-*`. `version` is a pattern for the answer: its group, or else the whole of it.
    """
    tools, seen = [], set()
    for path in _paths(names):
        said = answer(store, (path, *question)) if os.path.realpath(path) not in seen else ""
        if found := re.search(version, said):
            seen.add(_program_behind(path))
            numbers = re.findall(r"\d+", found[found.lastindex or 0])
            tools.append(Tool(path, tuple(map(int, numbers)), said))
    return sorted(tools, key=lambda tool: tool.version, reverse=True)


def _program_behind(path: str) -> str:
    """A launcher such as ccache stands for another program under each of its names."""
    real = os.path.realpath(path)
    return real if os.path.basename(path) in os.path.basename(real) else path


def _paths(names: Sequence[str]) -> Iterator[str]:
    for name in names:
        for each in _numbered(name[:-1]) if name.endswith("*") else [name]:
            if found := shutil.which(each):
                yield os.path.abspath(found)


def _numbered(prefix: str) -> list[str]:
    folders = set(map(os.path.realpath, os.get_exec_path()))
    names = {name for folder in folders for name in _ending_in_a_digit(folder, stamp(folder))}
    return sorted(
        n for n in names if n.startswith(prefix) and re.fullmatch(r"[\d.]+", n[len(prefix) :])
    )


@cache
def _ending_in_a_digit(folder: str, state: str) -> list[str]:
    """`state` is only part of the key, so that a long watch sees a newly installed program."""
    try:
        return [name for name in os.listdir(folder) if name[-1].isdigit()]
    except OSError:
        return []


def answer(store: Store, command: Sequence[str]) -> str:
    """What a command prints, kept until its program changes. A failure is empty, and not kept."""

    def ask() -> str:
        ran = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment(Launch(())) | {"LC_ALL": "C"},
            timeout=_LONGEST_ANSWER,
            check=True,
        )
        return ran.stdout.decode(errors="replace")

    try:
        return store.text(ToolKey(tuple(command), stamp(command[0])), ask)
    except (OSError, subprocess.SubprocessError):
        return ""
