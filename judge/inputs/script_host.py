"""Runs a problem's generators.py, in a process that can be limited and stopped.

Each line of stdin is a JSON array: a method of `Script`, then its arguments. Each line of stdout
is the method's value, an error, and the line of the script that the error is on.
"""

import inspect
import json
import math
import os
import random
import select
import sys
import sysconfig
import threading
import traceback
import zlib
from collections.abc import Iterator, ValuesView
from types import ModuleType
from typing import Any

_DEFAULT_LARGEST_SIZE = 1000
_MOST_UNRECORDED = 10_000
_FLOAT_STEPS = 1 << 53
_STANDARD = sysconfig.get_path("stdlib")
_SCRATCH = os.getcwd() + os.sep


class Overrun(BaseException):
    """A replayed generator keeps drawing. Not an Exception, so that it passes the user's code."""


class RecordingRandom(random.Random):
    """Notes each choice as a number, where 0 is the plainest; or replays such numbers."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.choices_made: list[int] = []
        self.script: list[int] | None = None

    def _randbelow(self, bound: int) -> int:
        position = len(self.choices_made)
        if self.script is None:
            choice = random.Random.getrandbits(self, bound.bit_length() + 32) % bound
        elif position > len(self.script) + _MOST_UNRECORDED:
            raise Overrun
        else:
            choice = min(self.script[position], bound - 1) if position < len(self.script) else 0
        self.choices_made.append(choice)
        return choice

    def random(self) -> float:
        return self._randbelow(_FLOAT_STEPS) / _FLOAT_STEPS

    def getrandbits(self, count: int) -> int:
        return self._randbelow(1 << count)


class Script:
    """Each public function is a family. It is handed `rng` and `size` if it names them."""

    path = ""
    line = 0  # Of the function that was called last.

    def load(self, source: str, path: str) -> None:
        self._opened: set[str] = set()
        self._own_modules = set(sys.modules)
        sys.addaudithook(self._note_reading)
        module = sys.modules["generators"] = ModuleType("generators")
        self.path = module.__file__ = path
        exec(compile(source, path, "exec"), vars(module))
        self._functions = {
            name: value
            for name, value in vars(module).items()
            if inspect.isfunction(value) and value.__module__ == "generators" and name[0] != "_"
        }
        self._params = {n: inspect.signature(f).parameters for n, f in self._functions.items()}

    def _note_reading(self, event: str, details: tuple[Any, ...]) -> None:
        is_read = event == "open" and details[2] & os.O_ACCMODE != os.O_WRONLY
        is_named = details and isinstance(details[0], str | bytes | os.PathLike)
        if is_named and (is_read or event in ("os.listdir", "os.scandir")):
            self._opened.add(os.path.abspath(os.fsdecode(details[0])))

    def files_read(self) -> list[str]:
        """All that it has opened, listed or imported outside the standard library, or tried to."""
        # A module whose bytecode is cached is imported without its source being opened.
        imported = [sys.modules[name] for name in sys.modules.keys() - self._own_modules]
        paths = self._opened | {getattr(module, "__file__", None) or "" for module in imported}
        return sorted(path for path in paths if path and _can_be_edited(path))

    def describe(self) -> dict[str, Any]:
        return {
            name: {
                "line": self._functions[name].__code__.co_firstlineno,
                "size": self._largest_size(name),
                "is_whole": all(
                    p.name in ("rng", "size") or p.default is not p.empty for p in params.values()
                ),
            }
            for name, params in self._params.items()
        }

    def _largest_size(self, name: str) -> int | None:
        size = self._params[name].get("size")
        if size is None:
            return None
        return size.default if isinstance(size.default, int) else _DEFAULT_LARGEST_SIZE

    def allows(self, value: str | dict[str, Any]) -> bool:
        valid = self._functions["valid"]
        self.line = valid.__code__.co_firstlineno
        return bool(valid(value) if isinstance(value, str) else valid(**value))

    def call(self, name: str, seed: int, arguments: str) -> Any:
        positional, named = eval(arguments, {"inf": math.inf})  # Literals, as the judge wrote them.
        return self._make(name, random.Random(seed), seed, positional, named)

    def draw(self, name: str, seed: int, size: int | None, script: list[int] | None) -> Any:
        rng = RecordingRandom(seed)
        rng.script = script
        shared_seed = zlib.crc32(f"{name}({seed})".encode())
        made = self._make(name, rng, shared_seed, [], {"size": size} if size else {})
        return made, rng.choices_made

    def _make(
        self, name: str, rng: random.Random, seed: int, positional: list[Any], named: dict[str, Any]
    ) -> Any:
        params = list(self._params[name])
        self.line = self._functions[name].__code__.co_firstlineno
        if "seed" not in params:
            named.pop("seed", None)
        if "rng" not in params:
            random.seed(seed)
        elif params.index("rng") < len(positional):
            positional.insert(params.index("rng"), rng)
        else:
            named["rng"] = rng
        if "size" in params[len(positional) :]:
            named.setdefault("size", self._largest_size(name))
        return self._functions[name](*positional, **named)


def _can_be_edited(path: str) -> bool:
    """Not so of the standard library, of bytecode, of a device, or of the scratch folder."""
    parts = set(path.split(os.sep))
    is_standard = path.startswith(_STANDARD) and not parts & {"site-packages", "dist-packages"}
    is_passing = f"{path}/".startswith(("/dev/", "/proc/", "/sys/", _SCRATCH))
    return not (is_standard or is_passing or "__pycache__" in parts)


def _listed(value: Any) -> list[Any]:
    if isinstance(value, Iterator | ValuesView):
        return list(value)
    raise TypeError(f"a {type(value).__name__} cannot be part of an input")


def _end_with(requests: int) -> None:
    hangup = select.poll()
    hangup.register(requests, select.POLLHUP)
    hangup.poll()
    os._exit(0)


def main() -> None:
    sys.set_int_max_str_digits(0)
    script = Script()
    with open(os.dup(0)) as requests, open(os.dup(1), "w") as replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        threading.Thread(target=_end_with, args=[requests.fileno()], daemon=True).start()
        for line in requests:
            method, *arguments = json.loads(line)
            try:
                reply = json.dumps([getattr(script, method)(*arguments), "", 0], default=_listed)
            except BaseException as error:
                frames = traceback.extract_tb(error.__traceback__)
                rows = [frame.lineno for frame in frames if frame.filename == script.path]
                row = rows[-1] if rows else getattr(error, "lineno", script.line)
                reply = json.dumps([None, f"{type(error).__name__}: {error!s:.200}", row or 0])
            print(reply, file=replies, flush=True)


if __name__ == "__main__":
    main()
