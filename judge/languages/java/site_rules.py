"""What a Java solution's text alone says about how its site will take it."""

import re
from collections.abc import Iterator

import tree_sitter_java
from tree_sitter import Node

from judge.languages import syntax
from judge.languages.syntax import part, text
from judge.model.results import Concern
from judge.model.settings import Site

_PLATFORM = ("java", "javax", "javafx", "jdk", "sun", "com")


def concerns(source: str, owner: str, site: Site) -> Iterator[Concern]:
    root = syntax.parse(tree_sitter_java.language(), source)
    if not (owner or root.has_error):
        yield from _main_class(root, site)
    if any(syntax.find(root, "package_declaration")):
        yield Concern("sites do not expect a `package` line")
    known = (*_PLATFORM, *site.libraries, *syntax.class_names(root))
    for node in syntax.find(root, "import_declaration"):
        package = re.match(r"import\s+(?:static\s+)?(?!module\s)(\w+)\.", text(node))
        if package and package[1] not in known:
            line = node.start_point[0] + 1
            yield Concern(f"{site.name} is not known to have {package[1]}", line=line)
    yield from syntax.clashes(root, owner, site)


def _main_class(root: Node, site: Site) -> Iterator[Concern]:
    """The site saves the file under that class's name, and starts that class."""
    wanted = site.fact("java_class")
    if wanted.value is None:
        return
    types = {text(name): node for node in root.children if (name := part(node, "name"))}
    public = [name for name, node in types.items() if "public" in syntax.modifiers(node)]
    starters = {method.owner for method in syntax.members(root) if method.name == "main"}
    needs, named = site.said_to(wanted, "needs"), types.get(wanted.value)
    if "main" in types and types["main"].type == "method_declaration":
        return  # A file with no class takes the name that it is saved under.
    if named is None:
        yield Concern(f"{needs} the class to be named {wanted.value}", wanted.is_sure)
    elif other := next((name for name in public if name != wanted.value), None):
        cause = f"{needs} the public class to be named {wanted.value}"
        line = types[other].start_point[0] + 1
        yield Concern(f"{cause}; drop `public` from {other}", wanted.is_sure, line)
    elif wanted.value not in starters and not part(named, "superclass"):
        yield Concern(f"{needs} `main` to be in the class {wanted.value}", wanted.is_sure)
