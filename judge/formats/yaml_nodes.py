"""A YAML value as it was typed: nothing converted, and every part knowing its place."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from judge.model.errors import Faults, Place, UserError, clip, suggest

# What a web page or a Chinese keyboard puts in place of a colon and a space.
ODD_COLON = re.compile(r"[- ]*[A-Za-z_]+(:[\xa0\u3000]|：)")
ODD_COLON_FAULT = "a key ends in a full-width colon or a no-break space", "type a plain `: `"


@dataclass(slots=True, eq=False)
class Node:
    """Exactly one of `scalar`, `items` and `pairs` is set."""

    path: Path
    line: int
    column: int
    scalar: str | None = None
    items: list["Node"] | None = None
    pairs: list[tuple["Node", "Node"]] | None = None
    style: str = ""
    # YAML changed the text in a way that is harmless in prose and wrong in data.
    damage: UserError | None = None
    # The text could not be read at all.
    broken: UserError | None = None
    indent: int = 0
    strips_newline: bool = False

    @property
    def place(self) -> Place:
        return Place(self.path, self.line, self.column)

    @property
    def is_blank(self) -> bool:
        return self.scalar == "" and not (self.style or self.damage or self.broken)

    def place_within(self, row: int, column: int) -> Place:
        """The place of a character of a `|` block, counted from zero."""
        if self.style != "|":
            return self.place
        return Place(self.path, self.line + 1 + row, self.indent + column + 1)

    def error(self, cause: str, fix: str) -> UserError:
        return self.broken or UserError(cause, fix, self.place)

    def text(self, what: str) -> str:
        if self.broken or self.scalar is None:
            shape = "a list" if self.items is not None else "a mapping"
            raise self.error(f"{what} must be text, not {shape}", "quote it, or use |")
        return self.scalar

    def data(self, what: str) -> str:
        """The text, refused if YAML has changed it."""
        if self.damage:
            raise self.damage
        return self.text(what)

    def word(self, what: str) -> str:
        text = self.text(what).strip()
        if not text:
            raise self.error(f"{what} is empty", "give it a value, or remove the line")
        return text

    def flag(self, what: str) -> bool:
        text = self.word(what).lower()
        if text not in ("true", "yes", "false", "no"):
            raise self.error(f"{what} cannot be {clip(text)!r}", "write true or false")
        return text in ("true", "yes")

    def choice(self, what: str, choices: Collection[str]) -> str:
        text = self.word(what)
        if text.lower() not in choices:
            raise self.error(f"unknown {what} {clip(text)!r}", suggest(text, choices))
        return text.lower()

    def entries(self, what: str) -> dict[str, "Node"]:
        """A mapping with free keys."""
        if self.is_blank:
            return {}
        if ODD_COLON.match(self.scalar or ""):
            raise self.error(*ODD_COLON_FAULT)
        if self.pairs is None:
            raise self.error(f"{what} must be a mapping", "write `key: value` lines under it")
        return {key.text("a key"): value for key, value in self.pairs}

    def keys(
        self, what: str, known: Collection[str], faults: Faults, **aliases: str
    ) -> dict[str, "Node"]:
        """A mapping with fixed keys, in any letter case. Unknown ones go to `faults`."""
        self.entries(what)
        found: dict[str, Node] = {}
        for key, value in self.pairs or ():
            typed = key.text("a key")
            name = typed.lower().replace("-", "_")
            name = aliases.get(name, name)
            if name not in known:
                faults.add(key.error(f"unknown key {clip(typed)!r}", suggest(typed, known)))
            elif name in found:
                faults.add(key.error(f"{name!r} is given twice", "remove one of them"))
            else:
                found[name] = value
        return found
