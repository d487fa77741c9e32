"""The names that LeetCode puts before a solution."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ....execution.runtime.protocol import NodeClass

# In the site's order: `builtins` comes last to restore the three-argument pow.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins"
).split()
RECURSION_LIMIT = 550_000


_NODE_CLASS = """
class {name}:
    def __init__(self, {params}):
        {copies}

    def __repr__(self):
        return f"{name}({{self.{first}!r}})"
"""


def node_classes(nodes: dict[str, NodeClass]) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "solution"}
    for name, node in nodes.items():
        fields = node["fields"]
        params = ", ".join(f"{field}={None if field in node['links'] else 0}" for field in fields)
        copies = "; ".join(f"self.{field} = {field}" for field in fields)
        exec(_NODE_CLASS.format(name=name, params=params, copies=copies, first=fields[0]), names)
    return {name: names[name] for name in nodes}


def load() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in MODULES:
        exec(f"from {module} import *", names)
    exec("import " + ", ".join(MODULES), names)
    exec("from typing import *", names)
    with suppress(ImportError):
        exec("import sortedcontainers\nfrom sortedcontainers import *", names)
    return names
