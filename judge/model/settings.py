"""What a workspace's judge.yaml and a command's flags may change."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Site(NamedTuple):
    """What is known of an online judge. None means that no source was found."""

    name: str
    # By key, the facts that only one language reads.
    facts: Mapping[str, Any]
    libraries: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    source_limit: int | None = None
    one_process: bool | None = None
    deep_stack: bool | None = None
    # What the site's problems change in the workspace's languages.
    languages: Mapping[str, Mapping[str, Any]] = {}

    def version_of(self, language: str) -> tuple[int, ...] | None:
        """The newest version of the language that it takes, as `Toolchain.level` counts them."""
        return self.facts.get(language)


class Settings(NamedTuple):
    """Each mapping goes from a name to the fields that the workspace sets for it."""

    languages: Mapping[str, Mapping[str, Any]] = {}
    sites: Mapping[str, Mapping[str, Any]] = {}


class Options(NamedTuple):
    cold: bool = False
    interpreter: str | None = None
    stock_stack: bool = False
    time_factor: float = 1.0
    debug: bool = False
    sanitize: bool = False
