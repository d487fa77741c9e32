"""Writes files whole or not at all, and never over one that is already there."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from judge.model.errors import JudgeError, Place, UserError, short_path


def is_plain_name(name: str) -> bool:
    """Whether a name stays inside the folder that it is joined to."""
    return re.fullmatch(r"[^./\\\x00-\x1f][^/\\\x00-\x1f]{0,79}", name) is not None


@contextmanager
def _drafted(path: Path, data: bytes) -> Iterator[Path]:
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(data)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def replace_file(path: Path, data: bytes) -> None:
    """For files that the judge owns. Raises OSError."""
    with _drafted(path, data) as draft:
        draft.replace(path)


def _create(path: Path, data: bytes) -> None:
    with _drafted(path, data) as draft:
        try:
            os.link(draft, path)  # Unlike a rename, this fails if the name is taken.
        except OSError as error:
            if isinstance(error, FileExistsError) or os.path.lexists(path):
                raise FileExistsError from None
            draft.rename(path)  # A file system without hard links.


def create_files(files: Mapping[Path, str | bytes]) -> None:
    """Creates every file, or none of them."""
    made: list[Path] = []
    path = Path()
    try:
        try:
            for path, content in files.items():
                for folder in reversed([up for up in path.parents if not up.exists()]):
                    folder.mkdir(exist_ok=True)
                    made.append(folder)
                _create(path, content.encode() if isinstance(content, str) else content)
                made.append(path)
        except BaseException:
            for ours in reversed(made):
                with suppress(OSError):
                    ours.rmdir() if ours.is_dir() else ours.unlink()
            raise
    except FileExistsError:
        raise UserError("this file already exists", "choose another name", Place(path)) from None
    except OSError as error:
        raise JudgeError(f"cannot write {short_path(path)}: {error.strerror}") from None
