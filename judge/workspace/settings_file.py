"""Reads judge.yaml, which changes or adds languages and sites."""

import re
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any

from judge.formats.quantities import read_size
from judge.formats.yaml_nodes import Node
from judge.formats.yaml_reader import read_yaml
from judge.languages import BUILT_IN, is_whole
from judge.model.errors import Faults
from judge.model.settings import Settings

BUILT_IN_SITES = ("leetcode", "nowcoder", "luogu", "codeforces", "atcoder", "kattis", "generic")
PLACEHOLDERS = ("source", "binary", "folder", "flags", "memory", "stack")


def _words(node: Node) -> tuple[str, ...]:
    if node.items is not None:
        return tuple(item.text("a word") for item in node.items)
    if node.pairs is not None:
        raise node.error("YAML takes a leading { for a mapping", "put the command in quotes")
    try:
        return tuple(shlex.split(node.text("this").replace("\xa0", " ")))
    except ValueError as error:
        raise node.error(f"cannot split this into words ({error})", "close the quote") from None


def _command(node: Node) -> tuple[str, ...]:
    words = _words(node)
    if not words:
        raise node.error("the command is empty", "give one, such as `node {source}`")
    for name in re.findall(r"\{(\w+)\}", " ".join(words)):
        if name not in PLACEHOLDERS:
            known = ", ".join(f"{{{known}}}" for known in PLACEHOLDERS)
            raise node.error(f"unknown placeholder {{{name}}}", f"use {known}")
    return words


LANGUAGE_KEYS: dict[str, Callable[[Node], Any]] = {
    "extensions": lambda node: tuple("." + word.strip(".,") for word in _words(node)),
    "flags": _words,
    "build": _command,
    "run": _command,
    "install": lambda node: node.word("install"),
    "memory_allowance": lambda node: read_size(node, 0),
}
SITE_KEYS: dict[str, Callable[[Node], Any]] = {
    "libraries": _words,
    "lacks": _words,
    "source_limit": read_size,
    "one_process": lambda node: node.flag("one_process"),
    "deep_stack": lambda node: node.flag("deep_stack"),
    **{key: read for language in BUILT_IN.values() for key, read in language.site_keys.items()},
}


def read_settings(path: Path) -> Settings:
    faults = Faults()
    sections: dict[str, Any] = {}
    for document in read_yaml(path, faults) if path.exists() else ():
        for section, node in document.keys(path.name, ("languages", "sites"), faults).items():
            readers = LANGUAGE_KEYS if section == "languages" else SITE_KEYS
            for name, entry in node.entries(section).items():
                with faults.gather():
                    keys = entry.keys("this entry", readers, faults, extension="extensions")
                    fields = {key: readers[key](value) for key, value in keys.items()}
                    is_new = section == "languages" and name.lower() not in BUILT_IN
                    if is_new and not is_whole(fields):
                        fix = f"give it both, or use one of {', '.join(BUILT_IN)}"
                        raise entry.error("a new language needs `extensions` and `run`", fix)
                    sections.setdefault(section, {})[name.lower()] = fields
    faults.raise_any()
    return Settings(**sections)
