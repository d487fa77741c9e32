"""Keeps what was costly to make, under a key that lists all that it was made from."""

import json
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from judge.execution.runtime.files import remove_tree
from judge.formats.text import encode
from judge.formats.writing import replace_file


class BuildKey(NamedTuple):
    files: Mapping[str, str]
    command: Sequence[str]
    compiler: object


class InputKey(NamedTuple):
    call: str
    unchecked: bool
    problem: str


class AnswerKey(NamedTuple):
    input: str
    reference: str
    problem: str


def digest(value: object) -> str:
    import hashlib

    return hashlib.sha256(encode(repr(value))).hexdigest()[:32]


class Store:
    """Anything in it may be deleted at any time, and two judges may share it."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def text(self, key: InputKey | AnswerKey, make: Callable[[], str]) -> str:
        name = digest(key)
        with suppress(OSError, ValueError):
            return str(json.loads((self.root / "texts" / name).read_bytes()))
        text = make()
        with suppress(OSError):  # A store that cannot be written only costs time.
            replace_file(self._shelf("texts") / name, json.dumps(text).encode())
        return text

    def folder(self, key: BuildKey, fill: Callable[[Path], None]) -> Path:
        """Raises OSError."""
        folder = self._shelf("builds") / digest(key)
        if not folder.is_dir():
            draft = Path(tempfile.mkdtemp(prefix=".draft-", dir=folder.parent))
            try:
                fill(draft)
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another judge has just built the same.
                    raise
            finally:
                remove_tree(str(draft))
        return folder

    def _shelf(self, name: str) -> Path:
        shelf = self.root / name
        if not shelf.is_dir():
            shelf.mkdir(parents=True, exist_ok=True)
            replace_file(self.root / ".gitignore", b"*\n")
        return shelf
