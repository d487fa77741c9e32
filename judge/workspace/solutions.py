"""The one step from a solution's file to the text that is judged and pasted."""

import io
import re
from pathlib import Path

from judge.formats.text import decode, read_bytes, unix_lines
from judge.model.case import Solution
from judge.model.errors import Place, UserError, suggest
from judge.model.verdict import Verdict

_OPENING = re.compile(
    r"""(?:\s*(?:(?:\#|//|--).*|/\*(?s:.*?)\*/|[rRuU]?(?:\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)''')))*"""
)
_EXPECT = re.compile(r"^[^\w\n]*expect(?:ed)?[ \t]*[:：][ \t]*(\w+)", re.IGNORECASE | re.MULTILINE)
_EXPECTABLE = [verdict.value for verdict in Verdict if verdict is not Verdict.SKIP]


def read_solution(path: Path) -> Solution:
    """The file is read once, so that saving it during a run cannot mix two versions."""
    data = read_bytes(path)
    source = _decode_source(data, path)
    return Solution(path, source, data, expected_verdict(source, path))


def _decode_source(data: bytes, path: Path) -> str:
    try:
        return decode(data, path)
    except UserError as not_unicode:
        import tokenize

        try:
            declared, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
            text = data.decode(declared)
        except (SyntaxError, UnicodeDecodeError):
            raise not_unicode from None
        # The text runs as UTF-8 from here on, so its coding line must say so.
        return re.sub(r"(coding[:=][ \t]*)[-\w.]+", r"\1utf-8", unix_lines(text), count=1)


def expected_verdict(source: str, path: Path) -> Verdict:
    opening = _OPENING.match(source)
    for match in _EXPECT.finditer(opening[0] if opening else ""):
        word = match[1]
        if word.upper() in _EXPECTABLE:
            return Verdict(word.upper())
        if "expected" not in match[0].lower():  # "Expected: 3" is just a note.
            line = source.count("\n", 0, match.start(1)) + 1
            place = Place(path, line, len(match[0]) - len(word) + 1)
            raise UserError(f"{word!r} is not a verdict", suggest(word, _EXPECTABLE), place)
    return Verdict.AC
