"""Calls a problem's checker function, with the values that its parameters name."""

from __future__ import annotations

import inspect
import re
from typing import Any

NAMES = ("input", "output", "answer", "arguments", "returned")
# The first that has a word of a parameter's name is what it means: `expected_output` is the answer.
_MEANINGS = (
    ("arguments", "arguments args after"),
    ("input", "input inp inf stdin"),
    ("answer", "expected expect exp jury judge correct reference ref want wanted gold model std"),
    ("output", "actual got user my submitted submission contestant participant team candidate"),
    ("returned", "returned"),
    ("output", "output out ouf stdout printed result res"),
    ("answer", "answer ans"),
    ("input", "in"),
)
_SIGNS = {sign for _, signs in _MEANINGS for sign in signs.split()}
_INITIALS = {"i": "input", "o": "output", "a": "answer", "e": "answer"}
_NONSENSE = "?!? not an answer ?!?\n"


class Unclear(Exception):
    """The function cannot be called without a guess."""


def _meaning(name: str) -> str | None:
    words = {word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)}
    return next((meaning for meaning, signs in _MEANINGS if words & set(signs.split())), None)


def _is_given(parameter: inspect.Parameter) -> bool:
    """A setting such as `ref_tolerance=1e-6` keeps its default."""
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        return False
    if parameter.default is parameter.empty or parameter.name in _SIGNS:
        return True
    return parameter.default in (None, "") and bool(_meaning(parameter.name))


def _meanings(check: Any) -> dict[str, str]:
    """Of the parameters to be given. One unknown name counts by its place, if the others do."""
    names = [each.name for each in inspect.signature(check).parameters.values() if _is_given(each)]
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


class _Call:
    """The checker with its parameters filled in."""

    def __init__(self, check: Any, offered: dict[str, Any]) -> None:
        self._check, self._offered, self._meanings = check, offered, _meanings(check)

    def outcome(self, **changed: Any) -> tuple[Any, Any]:
        bound, values = inspect.signature(self._check).bind_partial(), {**self._offered, **changed}
        bound.arguments.update({name: values[meaning] for name, meaning in self._meanings.items()})
        outcome = self._check(*bound.args, **bound.kwargs)
        return outcome if isinstance(outcome, tuple) else (outcome, "")

    def _accepts(self, **changed: Any) -> bool | None:
        """None if it cannot read what it is given."""
        try:
            passed, _ = self.outcome(**changed)
        except Exception:
            return None
        return bool(passed) and not isinstance(passed, str)

    def confirm(self, passed: Any) -> None:
        """A verdict that rests on a guess is tested on values whose own verdict is known."""
        output = next((name for name, means in self._meanings.items() if means == "output"), None)
        answer = self._offered["answer"]
        if output is None or answer is None:
            return
        is_guessed = passed and not self._meanings.keys() <= _SIGNS
        if is_guessed and self._accepts(output=_NONSENSE) and not self._accepts(answer=_NONSENSE):
            raise Unclear(f"the checker does not judge {output}, which was taken for the output")
        may_be_status = type(passed) is int and self._accepts(output=answer) is False
        if may_be_status and self._accepts(output=_NONSENSE) is not False:
            raise TypeError("check() returns 0 for the expected answer; return True or False")


def verdict(check: Any, offered: dict[str, Any]) -> list[Any]:
    """True, False, or None if the parameters are unclear; and a message."""
    try:
        call = _Call(check, offered)
        passed, message = call.outcome()
        if isinstance(passed, str):
            return [False, passed]
        if passed not in (True, False):
            raise TypeError(f"check() must return True, False or a message, not {passed!r:.40}")
        call.confirm(passed)
    except Unclear as why:
        return [None, str(why)]
    return [bool(passed), str(message)]
