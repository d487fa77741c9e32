"""Reads the files of a Kattis package, in the legacy format and in those since."""

import re
from functools import cached_property
from pathlib import Path

from judge.formats.text import read_bytes
from judge.formats.yaml_nodes import Node
from judge.formats.yaml_reader import read_yaml
from judge.importers.folders import is_inside
from judge.model.errors import Faults

_GROUP_FILES = ("testdata.yaml", "test_group.yaml")


def words(node: Node | None) -> list[str]:
    """A value that the format lets be text or a list."""
    if node is None:
        return []
    if node.items is not None:
        return [item.scalar or "" for item in node.items]
    return (node.scalar or "").split()


class Package:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._read: dict[Path, dict[str, Node]] = {}
        self.keys = self.metadata(folder / "problem.yaml")

    @property
    def is_legacy(self) -> bool:
        version = words(self.keys.get("problem_format_version"))
        return not version or version[0].startswith("legacy")

    def metadata(self, path: Path) -> dict[str, Node]:
        if path not in self._read:
            faults = Faults()
            is_there = path.is_file() and is_inside(path, self.folder)
            documents = read_yaml(path, faults) if is_there else []
            faults.raise_any()
            self._read[path] = documents[0].entries(path.name) if documents else {}
        return self._read[path]

    def setting(self, case: Path, *names: str) -> Node | None:
        """From the case's own YAML file, or else from the nearest group that gives it."""
        groups = [up for up in case.parents if up.is_relative_to(self.folder / "data")]
        files = [case.with_suffix(".yaml"), *(up / name for up in groups for name in _GROUP_FILES)]
        found = (self.metadata(path).get(name) for path in files for name in names)
        return next(filter(None, found), None)

    @cached_property
    def _constants(self) -> dict[bytes, bytes]:
        given = self.keys.get("constants")
        values: dict[str, str | None] = {}
        for name, node in given.entries("constants").items() if given else ():
            forms = node.entries(name) if node.pairs else {"value": node}
            values |= {f"{name}.{form}": value.scalar for form, value in forms.items()}
            values[name] = values.get(f"{name}.value")
        return {name.encode(): (value or "").encode() for name, value in values.items()}

    def filled_in(self, text: bytes) -> bytes:
        """With the value of each `{{constant}}`."""
        return re.sub(rb"\{\{([\w.]+)\}\}", lambda use: self._constants.get(use[1], use[0]), text)

    def source(self, path: Path) -> bytes:
        return self.filled_in(read_bytes(path))
