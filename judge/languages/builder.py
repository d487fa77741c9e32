"""Compiles, once for each content, command and compiler."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.execution.job import Ending, Job, Launch
from judge.execution.pool import Pool
from judge.execution.store import BuildKey, Store
from judge.languages.language import Language, Unavailable
from judge.model.case import MB
from judge.model.errors import JudgeError
from judge.model.settings import Options, Site

_LONGEST_BUILD = 60
_HEADERS = (".hpp", ".h")
_STOCK_THREAD_STACK = MB
LARGEST_STACK = 1024 * MB


class CompileError(Exception):
    """The message is the compiler's."""


class Builder(NamedTuple):
    store: Store
    pool: Pool
    options: Options
    site: Site
    memory: int
    # More files for the build to find, by name.
    headers: Mapping[str, str]

    def launch(self, language: Language, files: Mapping[str, str]) -> Launch:
        """The first of `files` is the solution's own."""
        run = list(language.run)
        if "{" not in run[0]:
            run[0] = _find_tool(run[0], language)
        flags = language.flags + (language.debug_flags if self.options.debug else ())
        folder = self._build(language, {**files, **self.headers}, flags)
        # A quarter of the memory, so that endless recursion overflows it before the memory ends.
        stack = min(self.memory // 4, LARGEST_STACK)
        values = {
            "source": str(folder / next(iter(files))),
            "binary": str(folder / "program"),
            "folder": str(folder),
            "flags": flags,
            "memory": str(self.memory // MB),
            "stack": str((_STOCK_THREAD_STACK if self.options.stock_stack else stack) >> 10),
        }
        return Launch(tuple(_expand(run, values)))

    def _build(self, language: Language, files: Mapping[str, str], flags: Sequence[str]) -> Path:
        names = [name for name in files if not name.endswith(_HEADERS)]
        values = {"source": names, "flags": flags, "binary": "program", "folder": "."}
        command = _expand(language.build, values)
        compiler = None
        if command:
            command[0] = _find_tool(command[0], language)
            compiler = os.path.realpath(command[0]), os.stat(command[0]).st_mtime_ns

        def fill(folder: Path) -> None:
            for name, text in files.items():
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_text(text, "utf-8")
            if command:
                self._compile(command, folder)

        try:
            return self.store.folder(BuildKey(files, command, compiler), fill)
        except OSError as error:
            raise JudgeError(f"cannot build in {self.store.root}: {error.strerror}") from None

    def _compile(self, command: list[str], folder: Path) -> None:
        limits = _LONGEST_BUILD, 3 * _LONGEST_BUILD, 4096 * MB, 1024 * MB
        ran = self.pool.run(Job(Launch(tuple(command)), *limits, folder=folder, keep=1 << 16))
        if ran.succeeded:
            return
        said = ran.stderr + ran.stdout.decode(errors="replace")
        if shutil.disk_usage(folder).free < MB or "No space left on device" in said:
            raise JudgeError(f"the disk that holds {folder.parent} is full; free some space")
        if ran.ending not in (Ending.EXITED, Ending.SIGNALLED):
            said = f"error: the compiler ran out of time or memory\n{said}"
        raise CompileError(said)


def _find_tool(name: str, language: Language) -> str:
    if found := shutil.which(name):
        return os.path.abspath(found)
    how = language.install or "put it on PATH"
    raise Unavailable(f"{name} is not installed; to judge {language.name}: {how}")


def _expand(template: Sequence[str], values: Mapping[str, str | Sequence[str]]) -> list[str]:
    """Fills in a command. No shell is involved, so no file name can be taken for code."""
    words: list[str] = []
    for word in template:
        whole = values.get(word[1:-1]) if re.fullmatch(r"\{\w+\}", word) else None
        if whole is None or isinstance(whole, str):
            words.append(re.sub(r"\{(\w+)\}", lambda m: "".join(values.get(m[1], m[0])), word))
        else:
            words += whole
    return words
