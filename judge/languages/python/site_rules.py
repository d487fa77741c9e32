"""What a solution's text alone says about how its site will take it."""

import ast
import re
import sys
from collections.abc import Iterator

from judge.model.case import Solution
from judge.model.results import Concern
from judge.model.settings import Site

# Where a site's Python is unknown, anything newer than this is a risk.
_OLDEST_LIKELY_PYTHON = (3, 8)


def concerns(solution: Solution, owner: str, site: Site) -> Iterator[Concern]:
    try:
        tree = ast.parse(solution.source)
    except (SyntaxError, ValueError):
        return  # The run reports it.
    optional = {
        inner
        for node in ast.walk(tree)
        if isinstance(node, ast.Try) and node.handlers
        for statement in node.body
        for inner in ast.walk(statement)
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [a.name for a in node.names] if isinstance(node, ast.Import) else [node.module]
            for name in names:
                top = (name or ".").partition(".")[0]
                if concern := _imported(top, owner, solution, site):
                    yield Concern(
                        concern.text, concern.is_certain and node not in optional, node.lineno
                    )
    classes = {node.name for node in tree.body if isinstance(node, ast.ClassDef)}
    if site.name == "leetcode" and owner == "Solution" and "Solution" not in classes:
        yield Concern("leetcode calls a method of `class Solution`, and there is none", True)
    yield from _python_version(solution.source, site)


def _imported(name: str, owner: str, solution: Solution, site: Site) -> Concern | None:
    if name == "__future__" and site.name == "leetcode" and owner:
        return Concern("leetcode puts its imports first, so `from __future__` may be refused")
    if name in site.lacks:
        return Concern(f"{site.name} does not have {name}", True)
    if name in sys.stdlib_module_names or name in site.libraries:
        return None
    folder = solution.path.parent
    if not name or (folder / f"{name}.py").exists() or (folder / name).is_dir():
        return Concern(f"{name or 'that'} is a file of yours, which the site will not have", True)
    return Concern(f"{site.name} is not known to have {name}")


def _python_version(source: str, site: Site) -> Iterator[Concern]:
    import vermin

    stated = site.facts.get("python") or site.fact("at_least", "python").value
    version = stated or site.fact("python").value or _OLDEST_LIKELY_PYTHON
    spelled = f"{version[0]}.{version[1]}"
    is_known = "python" in site.facts and not site.facts.get("python_may_be_newer")
    has = f"{site.name} {'has' if is_known else 'may have only'} Python {spelled}"
    try:
        ast.parse(source, feature_version=version)
    except SyntaxError as error:
        yield Concern(f"{error.msg}; {has}", is_known, error.lineno or 0)
        return
    # Library names are matched by spelling alone, so these are never certain.
    config = vermin.Config()
    config.set_verbose(3)
    config.set_format(vermin.formats.from_name("parsable"))
    config.set_eval_annotations("from __future__ import annotations" not in source)
    for row in vermin.visit(source, config).output_text().splitlines():
        _, line, _, _, needed, feature = row.split(":", 5)
        if (match := re.fullmatch(r"3\.(\d+)", needed)) and (3, int(match[1])) > version:
            yield Concern(f"{feature} needs Python {needed}; {has}", line=int(line or 0))
