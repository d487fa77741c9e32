"""What a statement's words say about judging: in English, Chinese, Japanese and Russian."""

import re
from collections.abc import Iterator

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!i\.e\.)(?<!e\.g\.)(?<!\.\.)\s|[。！]")


def _one_of(*wordings: str) -> re.Pattern[str]:
    """In a wording, `~` stands for a few words, and a space may be missing."""
    return re.compile("|".join(wordings).replace("~", ".{0,70}?"))


_INTERACTIVE = _one_of(
    r"\b(is|it's) (an? |also an? )?(\w+ )?interactive (\w+ )?(problem|task|version|one)",
    r"\b(problem|task|version)s? (is|are) (also )?interactive",
    r"\bthe interactor\b|\bidleness limit|\bfflush ?\( ?stdout",
    r"(是|为)一?[道个]? ?(io)? ?交互[式型]?(试|问)?题|交互库|交互格式",
    r"インタラクティブ|対話[型式](の)?(問題|課題)|リアクティブ",
    r"это интерактивная задача",
)
_ANY_CASE = _one_of(
    r"\b(print|output|answer|letter|yes|word)~\bin (any|either|arbitrary) (letter )?case",
    r"\bcase[- ]insensitiv",
    r"不区分大小写",
)
_ANY_ANSWER = _one_of(
    r"\b(print|output|return) any\b(?! (case|order))",
    r"\bany of (them|the \w+)~(accepted|correct)|\b(return|index)~any of the peaks",
    r"输出任意一|任意输出一|返回任意一",
)
_TOLERANCE = re.compile(r"(?:error|误差|誤差).{0,120}?(?:10\s*\^?\s*\{?|1e)\s*-\s*(\d\d?)")


def _sentences(text: str) -> Iterator[str]:
    """On one line each, since a copied formula has a line for each of its symbols."""
    plain = re.sub(r"[$*`\"'“”«»]", "", text.lower().replace("−", "-"))
    return iter(_SENTENCE_END.split(" ".join(plain.split())))


def is_interactive(text: str) -> bool:
    return any(map(_INTERACTIVE.search, _sentences(text)))


def allows_any_case(text: str) -> bool:
    return any(map(_ANY_CASE.search, _sentences(text)))


def allows_any_answer(text: str) -> bool:
    """Whether several outputs are right, for a reason other than letter case or rounding."""
    return any(map(_ANY_ANSWER.search, _sentences(text)))


def stated_tolerance(text: str) -> float | None:
    found = next(filter(None, map(_TOLERANCE.search, _sentences(text))), None)
    return 10.0 ** -int(found[1]) if found and int(found[1]) else None
