"""Where an AtCoder sample's output ends and its explanation begins.

A selection puts nothing between the two. It also gives each symbol of a formula a line, and
may then repeat the formula whole: "3", "1", "+", "2", "1+2 is three" is the answer 3, explained.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

_COMMON_WORDS = re.compile(
    r"\b(the|is|are|was|of|in|on|for|to|and|or|if|we|you|it|he|she|an?|be|can|has|have|this|that"
    r"|there|with|from|by|as|at|so|not|no|all|when|should|will|may|but|than)\b",
    re.IGNORECASE,
)
_WORD = re.compile(r"\b[A-Za-z][a-z]+\b")
_BARE_FORMULA = re.compile(r"\\[a-z]{2,}|^(?=.*\d).*[\w)] ?[=<>] ?[-\w(]|^[-\d,() ]*[\d)][.,:] $")
_SYMBOL = re.compile(r"\d+(\.\d+)?|\S|mod|max|min|gcd|lcm|log|[^\x00-\x7f]+| ?")
_OPERATORS = frozenset("=+-*/,<>:()[]{}")
_JAPANESE = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")
_ITALIC = re.compile("[\U0001d400-\U0001d7ff]")
_WORDS_FOLLOW = re.compile(r".(\n\n? .| ?[^\s\d#.-]| \n|\.\s|\.$|-[a-z])")
_REPEAT = re.compile(r"(\w+)\n\1(?![\da-zA-Z\n])")
_LONE_SYMBOL = re.compile(r" \n\w+\n(?: [a-z]{2}|[,.] [A-Za-z]| ?[\u3000-\u30ff])")
_LONGEST_FORMULA = 400


@dataclass(frozen=True)
class Cut:
    """The output is the first `length` lines."""

    length: int
    is_sure: bool


@dataclass(frozen=True)
class Explained:
    """A page whose samples may each be explained. `statement` is what stands above them."""

    statement: str
    has_gaps: bool

    def cut(self, given: list[str], lines: list[str]) -> Cut:
        known = set(" ".join(given).split())
        for index, line in enumerate(lines):
            if self._is_prose(line, index, known) or _opens_formula(lines, index):
                found = self._with_formula(lines, index)
                # If the output itself reads like prose, the next such line may be output too.
                is_wordy = self._is_prose(lines[0], 1, known) and lines[0] not in self.statement
                return self._at_gap(lines, Cut(found.length, found.is_sure and not is_wordy))
        return self._at_gap(lines, Cut(len(lines), self._ends_plainly(lines)))

    def _ends_plainly(self, lines: list[str]) -> bool:
        """In a copy without gaps, only a paragraph is followed by a blank line."""
        return self.has_gaps or len(lines) < 3 or lines[-1] != "" or is_like(lines[-2:], lines[:-2])

    def _is_prose(self, line: str, index: int, known: set[str]) -> bool:
        if set(line.split()) <= known and line.isascii():
            return False
        if not line.isascii():
            return True
        words, is_broken_off = _WORD.findall(line), line.endswith(" ")
        is_sentence = is_broken_off or line.endswith((".", ":", ","))
        if index == 0:
            # An output may be a phrase, but then the statement spells it out.
            is_quoted = not is_broken_off and line.rstrip(".") in self.statement
            is_long = len(words) > 2 or (is_broken_off and _COMMON_WORDS.search(line))
            return bool(is_sentence and is_long and not is_quoted)
        if is_sentence and words and " " in line:
            return True
        is_wordy = len(words) > 2 and _COMMON_WORDS.search(line) and line not in self.statement
        return bool(is_wordy or _BARE_FORMULA.search(line) or re.match(r" (\w.*[a-z]{2}|=)", line))

    @cached_property
    def _repeats_formulas(self) -> bool:
        """Whether a formula comes twice: as its symbols, and then whole."""
        openings = self.statement.split(" \n")[1:]
        repeats = [bool(_REPEAT.match(opening + " ")) for opening in openings]
        if any(repeats[:1]) or sum(repeats) > 2:
            return True
        return bool(_ITALIC.search(self.statement)) and not self._splits_formulas

    @cached_property
    def _splits_formulas(self) -> bool:
        """Whether a formula comes only as its symbols."""
        return bool(_LONE_SYMBOL.search(self.statement))

    def _with_formula(self, lines: list[str], start: int) -> Cut:
        """Takes in the lines above `start`, if a formula opens the explanation."""
        if self._repeats_formulas:
            symbols = list(takewhile(_is_symbol, lines[start : start + _LONGEST_FORMULA]))
            last = min(start + len(symbols), len(lines) - 1)
            # The repeat of a fraction starts with what look like symbols, and a blank line.
            near = range(max(last - 4, 2), last + 1)
            ends = (i for i in near if not _is_symbol(lines[i]) or "" in lines[i:last])
            firsts = (_repeated_from(lines, end) for end in ends)
            first = min(filter(None, firsts), default=len(lines))
            if first <= start:
                return Cut(first, True)
        is_continued = re.match(r"[ ,.、]|-(th|st|nd|rd)\b", lines[start])
        if not (is_continued or _is_symbol(lines[start])):
            return Cut(start, start > 0)
        if start > 3 and not lines[start - 1] and lines[start - 2] and not self._splits_formulas:
            return Cut(start - 3, False)  # A fraction: its two parts, then a blank line.
        # Nothing marks the formula's start, but two numbers seldom meet inside one.
        while start > 1 and _is_symbol(lines[start - 1]) and lines[start - 1]:
            if not (_is_joint(lines[start]) or _is_joint(lines[start - 1])):
                break
            start -= 1
        return Cut(start, start == 1)

    def _at_gap(self, lines: list[str], found: Cut) -> Cut:
        """Some copies leave blank lines after every block, but an output may have them too."""
        taken = "\n".join(lines[: found.length]).rstrip().split("\n")
        if "" in taken[1:]:
            gap = taken.index("", 1)
            is_wide = taken[gap + 1] == ""
            if (self.has_gaps and is_wide) or not is_like(taken[gap:], taken[:gap]):
                return Cut(gap, self.has_gaps)
            return Cut(found.length, False)
        return Cut(found.length, True) if len(taken) < found.length < len(lines) else found


def is_like(lines: list[str], others: list[str]) -> bool:
    """Whether the lines use only kinds of character that the others use."""

    def kinds(text: list[str]) -> set[str]:
        return {unicodedata.category(char) for char in set("".join(text)) - set("-. 0123456789")}

    return kinds(lines) <= kinds(others)


def _opens_formula(lines: list[str], index: int) -> bool:
    """A line breaks off after a space before a formula, and before a subscript or a power."""
    is_broken_off = lines[index].endswith(" ") and bool(lines[index].strip())
    is_followed = any(map(str.strip, lines[index + 1 : index + 3]))
    return index > 0 and is_broken_off and is_followed and not lines[0].endswith(" ")


def _plain(text: str) -> str:
    """With ordinary letters for the italic ones of formulas."""
    return unicodedata.normalize("NFKC", text).replace("−", "-")


def _is_symbol(line: str) -> bool:
    return bool(_SYMBOL.fullmatch(line)) and not _JAPANESE.search(line)


def _is_joint(line: str) -> bool:
    """Whether the line can follow or precede a number in a formula."""
    is_sign = not (line.isascii() or _ITALIC.match(line))
    return is_sign or line in _OPERATORS or line.startswith((" ", ",", ".", "-t"))


def _repeated_from(lines: list[str], end: int) -> int | None:
    """The first of the one-symbol lines that the text from line `end` starts by repeating."""
    text = _plain("\n".join(lines[end : end + _LONGEST_FORMULA]))[: 4 * _LONGEST_FORMULA]
    drawn = [index for index, char in enumerate(text) if _is_drawn(char)]
    symbols = ""
    first = None
    for index in range(end - 1, max(0, end - _LONGEST_FORMULA), -1):
        if not _is_symbol(lines[index]):
            break
        symbols += "".join(filter(_is_drawn, _plain(lines[index])))
        repeat = drawn[: len(symbols)]
        # In any order, since a fraction is repeated with its denominator first.
        if lines[index].strip() and repeat and sorted(symbols) == sorted(text[i] for i in repeat):
            after = text[repeat[-1] :]
            is_whole = not re.match(r"[A-Za-z\d]{2}", after)
            if is_whole and (_has_operator(lines[index:end]) or _WORDS_FOLLOW.match(after)):
                first = index
    return first


def _has_operator(symbols: list[str]) -> bool:
    return any(symbol in _OPERATORS or not symbol.isascii() for symbol in symbols)


def _is_drawn(char: str) -> bool:
    return char.isalnum() or char in "=+-×(),<>"
