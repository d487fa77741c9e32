"""Text from a file, or pasted on stdin."""

import os
import sys
import termios
import tty
from pathlib import Path

from judge.formats.text import LARGEST_FILE, decode, read_text
from judge.model.case import MB
from judge.model.errors import Place, UserError

_STDIN = Path("<stdin>")


def read_pasted(name: str, what: str) -> tuple[str, Path]:
    """The text, and the path to blame for a fault in it."""
    if name != "-":
        path = Path(name).absolute()
        return read_text(path), path
    if sys.__stdin__ is None:
        raise UserError("stdin is closed", f"name a file that holds {what}", Place(_STDIN))
    if sys.stdin.isatty():
        print(f"Paste {what}, then press Enter and Ctrl-D.", file=sys.stderr)
        return _read_terminal(), _STDIN
    data = sys.stdin.buffer.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise UserError(f"stdin holds more than {LARGEST_FILE // MB} MB", "give less")
    return decode(data, _STDIN), _STDIN


def _read_terminal() -> str:
    """A terminal cuts each line at 4,096 bytes unless its line editing is off."""
    keyboard = sys.stdin.fileno()
    saved = termios.tcgetattr(keyboard)
    unbuffered = termios.tcgetattr(keyboard)
    unbuffered[tty.LFLAG] &= ~(termios.ICANON | termios.ECHOCTL)
    unbuffered[tty.CC][termios.VMIN], unbuffered[tty.CC][termios.VTIME] = 1, 0
    data = bytearray()
    termios.tcsetattr(keyboard, termios.TCSANOW, unbuffered)
    try:
        while (typed := os.read(keyboard, 1 << 16)) and b"\x04" not in typed:
            if typed in (b"\x7f", b"\b"):
                data[:] = data.decode(errors="ignore")[:-1].encode()
                print("\b \b", end="", file=sys.stderr, flush=True)
            else:
                data += typed
    finally:
        termios.tcsetattr(keyboard, termios.TCSANOW, saved)
    return decode(bytes(data) + typed.partition(b"\x04")[0], _STDIN)
