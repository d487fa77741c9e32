"""Finds the newest JDK on the machine. Each says its version in a file, so none is started."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from glob import glob
from pathlib import Path
from typing import NamedTuple

from judge.execution.store import Store
from judge.languages import tools

_HOMES = (
    "/usr/lib/jvm/*",
    "/Library/Java/JavaVirtualMachines/*/Contents/Home",
    "~/Library/Java/JavaVirtualMachines/*/Contents/Home",
    "/opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home",
    "/usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home",
    "~/.sdkman/candidates/java/*",
    "~/.jdks/*",
)
OLDEST = 11


class Kit(NamedTuple):
    javac: str
    java: str
    version: str

    @property
    def level(self) -> int:
        """Java 8 calls itself 1.8."""
        return int(re.split(r"\D", self.version.removeprefix("1."))[0])


@cache
def newest(store: Store) -> Kit | None:
    """Of equals, the one that the user has chosen with JAVA_HOME or PATH."""
    kits = [kit for kit in map(_kit_in, _homes()) if kit]
    if not kits and (kit := _behind_launcher(store)):
        kits = [kit]
    return max((kit for kit in kits if kit.level >= OLDEST), key=lambda k: k.level, default=None)


def _homes() -> Iterator[Path]:
    if chosen := os.environ.get("JAVA_HOME"):
        yield Path(chosen).absolute()
    for folder in os.get_exec_path():
        if javac := shutil.which("javac", path=folder):
            yield Path(javac).resolve().parent.parent
    for pattern in _HOMES:
        yield from map(Path, sorted(glob(os.path.expanduser(pattern))))


def _kit_in(home: Path) -> Kit | None:
    javac, java = (shutil.which(home / "bin" / name) for name in ("javac", "java"))
    with suppress(OSError):
        said = re.search(r'^JAVA_VERSION="(\d[^"]*)', (home / "release").read_text("latin-1"), re.M)
        if javac and java and said:
            return Kit(str(javac), str(java), said[1])
    return None


def _behind_launcher(store: Store) -> Kit | None:
    """A version manager puts scripts on PATH, and those must be asked."""
    javac, java = shutil.which("javac"), shutil.which("java")
    said = re.search(r"javac (\d\S*)", tools.answer(store, (javac, "-version"))) if javac else None
    return Kit(javac, java, said[1]) if javac and java and said else None
