"""Reads the `constraints` and `layout` of a problem."""

import re
from collections.abc import Mapping

from judge.constraints.binary_trees import BinaryTree
from judge.constraints.bounds import Span
from judge.constraints.graphs import Graph
from judge.constraints.grids import Grid
from judge.constraints.kind import Kind
from judge.constraints.record import Record
from judge.constraints.scalars import LARGEST_REAL, Choice, Integer, Real, Scalar
from judge.constraints.sequences import Nested, Row
from judge.formats.literals import bare_value
from judge.formats.yaml_nodes import Node
from judge.model.errors import Faults, clip, suggest
from judge.model.signature import ValueType

_LIST_OPTIONS = ("length", "sorted", "distinct", "total")
OPTIONS = {
    "int": (),
    "float": ("digits",),
    "one_of": (),
    "string": ("length", "sorted", "distinct"),
    "list": _LIST_OPTIONS,
    "linked_list": _LIST_OPTIONS,
    "permutation": (),
    "grid": ("rows", "cols"),
    "binary_tree": ("nodes", "search", "distinct"),
    "tree": ("weights",),
    "graph": ("edges", "weights", "directed", "connected", "acyclic"),
    "repeat": ("of", "layout", "total"),
}
_CHARACTER_RANGE = re.compile(r"[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]")


def read_text_constraints(node: Node, layout: Node | None) -> Record:
    record = _read_record(node, layout, [], None)
    if path := _first_endless(record, set(), is_last=True):
        cause = f"nothing in the input says where {'.'.join(path)} ends, yet more follows it"
        fix = "give its count a name that comes earlier in the layout, or put it last"
        raise node.entries("constraints")[path[0]].error(cause, fix)
    return record


def _first_endless(kind: Kind, known: set[str], is_last: bool) -> list[str] | None:
    """The names that lead to a value which would take the lines of those after it."""
    match kind:
        case Record():
            for at, name in enumerate(kind.shown):
                is_end = is_last and name == kind.shown[-1]
                path = _first_endless(kind.fields[name], known | {*kind.shown[:at]}, is_end)
                if path is not None:
                    return [name, *path]
        case Grid(rows=count) | Graph(count=count) | Nested(length=count):
            if not (is_last or (count.exact and count.names <= known)):
                return []
            if isinstance(kind, Nested):
                is_single = not count.high.names and count.high.at({}) <= 1
                return _first_endless(kind.item, known, is_last and is_single)
    return None


def read_argument_constraints(
    node: Node, layout: Node | None, params: Mapping[str, ValueType]
) -> Record:
    if layout:
        raise layout.error("only a stdin problem has a layout", "remove it")
    declared = node.entries("constraints")
    if missing := [name for name in params if name not in declared]:
        raise node.error(f"{', '.join(missing)} has no constraint", "give each parameter one")
    return _read_record(node, None, [], params)


def _read_record(
    node: Node, layout: Node | None, outer: list[str], params: Mapping[str, ValueType] | None
) -> Record:
    faults = Faults()
    fields: dict[str, Kind] = {}
    entries = node.entries("constraints")
    earlier = list(outer)
    for name, spec in entries.items():
        with faults.gather():
            declared = None if params is None else params.get(name, ValueType())
            fields[name] = _KindReader(earlier, faults).read(spec, declared)
        earlier.append(name)
    faults.raise_any()
    if not fields:
        raise node.error("there are no constraints here", "add one, such as `n: 1..100`")
    if layout:
        lines = _read_layout(layout, fields)
    elif params:
        lines = [list(params)]
    elif all(isinstance(kind, Scalar) for kind in fields.values()):
        lines = [list(fields)]
    else:
        lines = [[name] for name in fields]
    record = Record(fields, lines, node.line)
    for name in fields.keys() - set(record.shown) - record.size_fields.keys():
        where = "the parameters" if params else "the layout"
        cause = f"{name} is not in {where}, and sets no size"
        faults.add(entries[name].error(cause, f"add it to {where}, or remove it"))
    faults.raise_any()
    return record


def _read_layout(node: Node, fields: Mapping[str, Kind]) -> list[list[str]]:
    lines = [line.split() for line in node.data("layout").splitlines() if line.strip()]
    seen = set()
    for line in lines:
        for name in line:
            if name not in fields:
                raise node.error(f"the layout names an unknown {name!r}", suggest(name, fields))
            if name in seen:
                raise node.error(f"the layout names {name} twice", "remove one")
            seen.add(name)
            kind = fields[name]
            takes_the_rest = isinstance(kind, Row) and not kind.joined
            if (kind.multiline and len(line) > 1) or (takes_the_rest and name != line[-1]):
                raise node.error(f"{name} cannot share its line", "give it a line of its own")
    return lines


class _KindReader:
    """Where a type is None, the value is stdin text."""

    def __init__(self, earlier: list[str], faults: Faults) -> None:
        self._earlier, self._faults = earlier, faults

    def read(self, node: Node, declared: ValueType | None) -> Kind:
        if node.pairs is None:
            return self._scalar(node, declared)
        try:
            return self._compound(node, declared)
        except ValueError as error:  # From a count that is worked out of a range.
            raise node.error(str(error), "write a shorter range") from None

    def _compound(self, node: Node, declared: ValueType | None) -> Kind:
        typed = [key.lower() for key in node.entries("a constraint")]
        name = next((key for key in typed if key in OPTIONS), None)
        if name is None:
            first = typed[0] if typed else ""
            raise node.error(f"unknown kind of value {first!r}", suggest(first, OPTIONS))
        keys = node.keys("a constraint", (name, *OPTIONS[name]), self._faults)

        def needed(key: str) -> Node:
            if key not in keys:
                raise node.error(f"a {name} needs `{key}`", f"add it, such as `{key}: 1..100`")
            return keys[key]

        def flag(key: str) -> bool:
            return key in keys and keys[key].flag(key)

        head = keys[name]
        item_type = declared and declared.item
        total = self._span(keys["total"]).high if "total" in keys else None
        match name:
            case "int":
                return Integer(self._span(head))
            case "float":
                digits = self._fixed(keys["digits"]) if "digits" in keys else 5
                return _real(head, self._span(head), max(0, min(12, digits)))
            case "one_of":
                return self._choice(head, declared)
            case "string":
                joined = declared != ValueType("char", 1)
                length = self._span(needed("length"))
                return Row(_alphabet(head), length, joined, flag("sorted"), flag("distinct"))
            case "list" | "linked_list":
                item, length = self.read(head, item_type), self._span(needed("length"))
                if flag("sorted") and not _can_be_sorted(item):
                    raise keys["sorted"].error("these items have no order", "remove `sorted`")
                if isinstance(item, Scalar):
                    return Row(item, length, False, flag("sorted"), flag("distinct"))
                return Nested(item, length, flag("sorted"), flag("distinct"), total)
            case "permutation":
                span = self._span(head)
                return Row(Integer(span), span.count(), distinct=True)
            case "grid":
                cell = self._cell(head, declared)
                joined = isinstance(cell, Choice) and head.scalar is not None
                joined &= declared in (None, ValueType("string", 1))
                return Grid(cell, self._span(needed("rows")), self._span(needed("cols")), joined)
            case "binary_tree":
                nodes = self._span(needed("nodes"))
                return BinaryTree(self._scalar(head, None), nodes, flag("search"), flag("distinct"))
            case "tree" | "graph":
                edges = self._span(needed("edges")) if name == "graph" else None
                weights = self._scalar(keys["weights"], None) if "weights" in keys else None
                shape = flag("directed"), flag("connected"), flag("acyclic")
                return Graph(self._span(head), edges, weights, *shape)
        params: Mapping[str, ValueType] | None = None if declared is None else {}
        block = _read_record(needed("of"), keys.get("layout"), self._earlier, params)
        return Nested(block, self._span(head), total=total)

    def _scalar(self, node: Node, declared: ValueType | None) -> Scalar:
        if node.items is not None:
            return self._choice(node, declared)
        if node.pairs is not None:
            kind = self.read(node, declared)
            if not isinstance(kind, Scalar):
                raise node.error("a single value is needed here", "write a range, such as 0..9")
            return kind
        if node.scalar == "bool":
            return Choice([False, True])
        if declared == ValueType("char"):
            return _alphabet(node)
        span = self._span(node)
        is_real = span.fractional or declared == ValueType("double")
        return _real(node, span) if is_real else Integer(span)

    def _fixed(self, node: Node) -> int:
        if (bound := self._span(node).low).names:
            raise node.error("this cannot depend on another value", "write a number")
        return int(bound.at({}))

    def _cell(self, node: Node, declared: ValueType | None) -> Scalar:
        if node.scalar is None or re.search(r"\w *\.\. *[-\w(]", node.scalar):
            return self._scalar(node, declared and declared.item.item)
        if declared and declared.base in ("int", "long") and node.scalar.isdigit():
            return Choice([int(digit) for digit in node.scalar])
        return _alphabet(node)

    def _choice(self, node: Node, declared: ValueType | None) -> Choice:
        words = [item.data("a choice") for item in node.items or ()]
        if not words:
            raise node.error("there is nothing to choose from", "write a list, such as [a, b]")
        if declared is None or declared.base not in ("string", "char"):
            try:
                return Choice([bare_value(word) for word in words])
            except ValueError:
                pass
        return Choice(words)

    def _span(self, node: Node) -> Span:
        try:
            span = Span(node.word("a range"))
        except ValueError as error:
            raise node.error(str(error), "write a range such as 1..10^5 or 0..n-1") from None
        for name in sorted(span.names - set(self._earlier)):
            cause = f"{clip(name)!r} is not declared above this line"
            raise node.error(cause, suggest(name, self._earlier) if self._earlier else "declare it")
        return span


def _can_be_sorted(kind: Kind) -> bool:
    match kind:
        case Choice(options=options):
            return len({isinstance(option, str) for option in options}) == 1 and None not in options
        case Row(item=item) | Nested(item=item) | Grid(cell=item):
            return _can_be_sorted(item)
        case Record():
            return all(map(_can_be_sorted, kind.fields.values()))
    return not isinstance(kind, BinaryTree)


def _real(node: Node, span: Span, digits: int = 5) -> Real:
    if any(not end.names and abs(end.at({})) > LARGEST_REAL for end in (span.low, span.high)):
        raise node.error("this bound is too large for a real number", "keep it within 10^290")
    return Real(span, digits)


def _alphabet(node: Node) -> Choice:
    def spelled_out(match: re.Match[str]) -> str:
        return "".join(map(chr, range(ord(match[0][0]), ord(match[0][2]) + 1)))

    letters = _CHARACTER_RANGE.sub(spelled_out, node.data("an alphabet"))
    if not letters:
        raise node.error("the alphabet is empty", 'list its characters, such as a-z or "#."')
    return Choice(list(dict.fromkeys(letters)))
