"""Times, sizes and tolerances as people write them."""

import re

from judge.formats.yaml_nodes import Node
from judge.model.case import MB
from judge.model.errors import clip

_SECONDS = {
    **dict.fromkeys(("", "s", "sec", "second", "seconds", "秒", "секунда", "секунды", "секунд"), 1),
    **dict.fromkeys(("ms", "msec", "millisecond", "milliseconds", "毫秒"), 0.001),
}
_BYTES = {"": MB, "b": 1, "bytes": 1, "мегабайт": MB, "мегабайта": MB} | {
    name: size
    for prefix, size in (("kilo", 1 << 10), ("mega", MB), ("giga", 1 << 30))
    for name in (prefix[0], f"{prefix[0]}b", f"{prefix[0]}ib", f"{prefix}byte", f"{prefix}bytes")
}
_QUANTITY = re.compile(r"(\d+\.?\d*|\.\d+)\s*(\w*)")
LONGEST_TIME = 3600


def seconds(text: str) -> float | None:
    match = _QUANTITY.fullmatch(text.strip().lower())
    return float(match[1]) * _SECONDS[match[2]] if match and match[2] in _SECONDS else None


def byte_count(text: str) -> int | None:
    match = _QUANTITY.fullmatch(text.strip().lower()[:40])
    return int(float(match[1]) * _BYTES[match[2]]) if match and match[2] in _BYTES else None


def read_seconds(node: Node) -> float:
    text = node.word("the time limit")
    value = seconds(text)
    if value is None or not 0 < value <= LONGEST_TIME:
        cause = f"{clip(text)!r} is not a time between 1ms and {LONGEST_TIME}s"
        raise node.error(cause, "write it like 2s or 500ms")
    return value


def read_size(node: Node, least: int = 1) -> int:
    text = node.word("the size")
    value = byte_count(text)
    if value is None or not least <= value <= 1 << 40:
        raise node.error(f"{clip(text)!r} is not a usable size", "write it like 256MB or 1GB")
    return value


def read_tolerance(node: Node) -> float:
    text = node.word("tolerance")
    try:
        value = float(re.sub(r"^10\^", "1e", text))
    except ValueError:
        value = -1
    if value >= 1:
        meant = re.sub(r"[eE]\+?", "e-", text) if "e" in text.lower() else "1e-6"
        cause = f"a tolerance of {clip(text)} would accept almost anything"
        raise node.error(cause, f"did you mean {meant}?")
    if not 0 <= value < 1:
        raise node.error(f"{clip(text)!r} is not a tolerance", "write it like 1e-6")
    return value
