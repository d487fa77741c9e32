"""Reads text as editors on any system save it."""

import json
import os
import stat
from pathlib import Path

from judge.model.case import MB
from judge.model.errors import Place, UserError

LARGEST_FILE = 64 * MB


def read_bytes(path: Path) -> bytes:
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise UserError("this is not a regular file", "check the path", Place(path))
        if status.st_size > LARGEST_FILE:
            cause = f"the file is over the limit of {LARGEST_FILE // MB} MB"
            raise UserError(cause, "split it, or use `generate:` for large inputs", Place(path))
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise UserError("there is no such file", "check the path", Place(path)) from None
    except OSError as error:
        cause = f"cannot read the file ({error.strerror})"
        raise UserError(cause, "check its permissions", Place(path)) from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def decode(data: bytes, path: Path) -> str:
    """Without a byte-order mark, and with LF line ends."""
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        lines = data[: error.start].decode(encoding, "replace").split("\n")
        place = Place(path, len(lines), len(lines[-1]) + 1)
        raise UserError("the file is not UTF-8 text", "save it as UTF-8", place) from None
    return unix_lines(text.lstrip("\ufeff"))


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def ending_in_newline(text: str) -> str:
    return text if not text or text.endswith("\n") else text + "\n"


def source_bytes(source: str) -> bytes:
    """A solution's text for its toolchain. Bytes that were not UTF-8 come back as they were."""
    return source.encode(errors="surrogateescape")


def encode(text: str) -> bytes:
    return text.encode(errors="backslashreplace")
