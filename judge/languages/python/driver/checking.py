"""Calls a problem's checker function, with the values that its parameters name."""

from __future__ import annotations

import inspect
import re
from typing import Any

NAMES = ("input", "output", "answer", "arguments", "returned")
# The first that has a word of a parameter's name is what it means: `expected_output` is the answer.
_MEANINGS = (
    ("answer", "expected expect exp jury judge correct reference ref want wanted gold model std"),
    ("output", "actual got user my submitted submission contestant participant team candidate"),
    ("arguments", "arguments args after"),
    ("returned", "returned"),
    ("output", "output out ouf stdout printed result res"),
    ("answer", "answer ans"),
    ("input", "input inp inf in stdin given"),
)
_INITIALS = {"i": "input", "o": "output", "a": "answer", "e": "answer"}


class Unclear(Exception):
    """The function cannot be called without a guess."""


def _meaning(name: str) -> str | None:
    words = {word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)}
    return next((meaning for meaning, signs in _MEANINGS if words & set(signs.split())), None)


def _meanings(check: Any) -> dict[str, str]:
    """Of the parameters to be given. One unknown name counts by its place, if the others do."""
    parameters = [
        each
        for each in inspect.signature(check).parameters.values()
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        and (each.default is each.empty or _meaning(each.name))
    ]
    names = [each.name for each in parameters]
    meaning_of = _INITIALS.get if "o" in names else _meaning
    found = [meaning_of(name) or _meaning(name) for name in names]
    unknown = [name for name, meaning in zip(names, found) if not meaning and name[0] != "_"]
    is_in_order = all(meaning in (None, usual) for meaning, usual in zip(found, NAMES))
    if len(names) > len(NAMES) or (unknown and not (is_in_order and len(unknown) == 1)):
        raise Unclear(f"it is not clear what the checker means by {', '.join(unknown or names)}")
    known = [meaning for meaning in found if meaning]
    if len(set(known)) < len(known):
        raise Unclear(f"two of the checker's parameters ({', '.join(names)}) mean the same")
    meanings = {name: meaning or usual for name, meaning, usual in zip(names, found, NAMES)}
    if not {"output", "arguments", "returned"} & set(meanings.values()):
        raise Unclear("the checker takes nothing that the solution made")
    return meanings


def verdict(check: Any, offered: dict[str, Any]) -> list[Any]:
    """True, False, or None if the parameters are unclear; and a message."""
    try:
        meanings = _meanings(check)
    except Unclear as why:
        return [None, str(why)]
    call = inspect.signature(check).bind_partial()
    call.arguments.update({name: offered[meaning] for name, meaning in meanings.items()})
    outcome = check(*call.args, **call.kwargs)
    passed, message = outcome if isinstance(outcome, tuple) else (outcome, "")
    if isinstance(passed, str):
        passed, message = False, passed
    if passed not in (True, False):
        raise TypeError(f"check() must return True, False or a message, not {passed!r:.40}")
    return [bool(passed), str(message)]
