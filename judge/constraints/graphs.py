"""Edge lists of trees and simple graphs."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from graphlib import CycleError, TopologicalSorter
from operator import eq
from typing import Any

from judge.constraints.bounds import Scope, Span
from judge.constraints.kind import Kind, Move
from judge.constraints.lines import Lines, Path
from judge.constraints.plan import MOST_ELEMENTS, Narrowing, Plan, TooLarge
from judge.constraints.scalars import Integer, Scalar
from judge.constraints.sequences import Row, read_entries, with_item
from judge.constraints.violation import Violation, check_part

_MOST_SINGLE_EDITS = 64


@dataclass
class Graph(Kind):
    """Edges `[u, v]` or `[u, v, weight]`, with no loops or repeats. No `edges` means a tree."""

    labels: Span
    edges: Span | None = None
    weights: Scalar | None = None
    directed: bool = False
    connected: bool = False
    acyclic: bool = False

    families = ("path", "star", "balanced")
    unit = "edges"
    multiline = True

    def __post_init__(self) -> None:
        self._nodes = self.labels.count()
        self.count = self.edges or self.labels.count(plus=-1)
        self._label = Integer(self.labels)
        self.connected |= self.edges is None

    def axes(self) -> dict[str, Span]:
        return {"nodes": self._nodes} | ({"edges": self.edges} if self.edges else {})

    def extents(self, value: Any) -> dict[str, int]:
        return {"edges": len(value)} if self.edges else {"nodes": len(value) + 1}

    def check(self, value: Any, scope: Scope) -> None:
        if not isinstance(value, list):
            raise Violation("is not a list of edges")
        self.count.require(len(value), "edges", scope)
        if not self._all_allowed(value, scope):
            self._check_each(value, scope)
        if self.connected or self.acyclic:
            self._check_shape(value, scope)

    def _all_allowed(self, edges: list[Any], scope: Scope) -> bool:
        """A quick yes; a no only means that each must be checked."""
        width = 3 if self.weights else 2
        if set(map(type, edges)) != {list} or set(map(len, edges)) != {width}:
            return False
        starts, ends, *weights = ([edge[at] for edge in edges] for at in range(width))
        if not self._label.all_allowed(starts + ends, scope) or any(map(eq, starts, ends)):
            return False
        if self.weights and not self.weights.all_allowed(weights[0], scope):
            return False
        spread, pairs = max(starts + ends) - min(starts + ends) + 1, zip(starts, ends, strict=True)
        keys = {u * spread + v if self.directed or u < v else v * spread + u for u, v in pairs}
        return len(keys) == len(edges)

    def _check_each(self, value: list[Any], scope: Scope) -> None:
        seen = set()
        for position, edge in enumerate(value):
            check_part(position, self._check_edge, edge, scope)
            ends = tuple(edge[:2]) if self.directed else frozenset(edge[:2])
            if ends in seen:
                raise Violation("repeats an earlier edge", position)
            seen.add(ends)

    def _check_shape(self, value: list[Any], scope: Scope) -> None:
        joins = len(_spanning(value))
        if self.connected and joins < self._nodes.low.at(scope) - 1:
            raise Violation("does not connect every node")
        if self.acyclic and (_has_cycle(value) if self.directed else joins < len(value)):
            raise Violation("has a cycle")

    def _check_edge(self, edge: Any, scope: Scope) -> None:
        width = 3 if self.weights else 2
        if not isinstance(edge, list) or len(edge) != width:
            raise Violation(f"is not {width} numbers")
        self._label.check_each(edge[:2], scope)
        if self.weights:
            self.weights.check(edge[2], scope)
        if edge[0] == edge[1]:
            raise Violation("joins a node to itself")

    def draw(self, plan: Plan, scope: Scope) -> Any:
        first, last = self._label.ends(scope)
        nodes, rng = max(0, last - first + 1), plan.rng
        if nodes > MOST_ELEMENTS:
            raise TooLarge(nodes)
        parents: dict[str, Callable[[int], int]] = {
            "path": lambda node: node - 1,
            "star": lambda node: 0,
            "balanced": lambda node: (node - 1) // 2,
        }
        parent_of = parents.get(plan.family, rng.randrange)
        tree = [(parent_of(node), node) for node in range(1, nodes)]
        pairs = self._resize(tree, nodes, plan, scope) if self.edges else tree
        labels = list(range(first, last + 1))
        if plan.family not in self.families:
            rng.shuffle(labels)
            rng.shuffle(pairs)
        edges = [[labels[u], labels[v]] for u, v in pairs]
        if self.weights:
            weights = self.weights.draw_many(len(edges), plan, scope)
            edges = [[*edge, weight] for edge, weight in zip(edges, weights, strict=True)]
        return edges

    def _resize(
        self, tree: list[tuple[int, int]], nodes: int, plan: Plan, scope: Scope
    ) -> list[tuple[int, int]]:
        both_ways = self.directed and not self.acyclic
        most = nodes * (nodes - 1) // (1 if both_ways else 2)
        if self.acyclic and not self.directed:
            most = len(tree)
        count = min(most, max(plan.count(self.count, scope, "edges"), len(tree) * self.connected))
        if count <= len(tree) and (self.connected or plan.family != "random" or most == len(tree)):
            return tree[:count]
        pairs = dict.fromkeys(tree if self.connected or plan.family != "random" else ())
        # The same numbers as `randrange(nodes)` gives, several times as quickly.
        bits = map(plan.rng.getrandbits, itertools.repeat(nodes.bit_length()))
        picks = filter(nodes.__gt__, bits)
        while len(pairs) < count:
            u, v = next(picks), next(picks)
            if u != v:
                pairs[(u, v) if both_ways or u < v else (v, u)] = None
        return list(pairs)

    def every(self, size: int, scope: Scope, narrowing: Narrowing) -> Iterator[Any]:
        if not self.count.holds(size, scope):
            return
        narrowing.happened = True  # The edges come in one order only.
        first, last = self._label.ends(scope)
        pair_up: Any = itertools.permutations if self.directed else itertools.combinations
        pairs = list(pair_up(range(first, min(last, first + 2 * size) + 1), 2))
        tails = [[w] for w in self.weights.few(2, scope, narrowing)] if self.weights else [[]]
        for chosen in itertools.combinations(pairs, size):
            for weights in itertools.product(tails, repeat=size):
                yield [[*pair, *weight] for pair, weight in zip(chosen, weights, strict=True)]

    def cut(self, value: Any, axis: str, start: int, stop: int, scope: Scope) -> Any:
        if axis == "edges":
            return value[:start] + value[stop:]
        first, _ = self._label.ends(scope)
        doomed = range(first + start, first + stop)
        # Each removed node melts into a neighbour, so that what was connected stays so.
        merged = _Merger()
        for u, v, *_ in value if self.connected else ():
            a, b = merged.find(u), merged.find(v)
            if a in doomed or b in doomed:
                merged.join(*((a, b) if a in doomed else (b, a)))
        kept = {}
        for u, v, *weight in value:
            ends = [merged.find(u), merged.find(v)]
            if ends[0] != ends[1] and not any(end in doomed for end in ends):
                ends = [end - len(doomed) * (end >= doomed.stop) for end in ends]
                kept[tuple(ends if self.directed else sorted(ends))] = [*ends, *weight]
        return list(kept.values())

    def simpler(self, value: Any, scope: Scope) -> Iterator[Move]:
        for position, edge in enumerate(value[:_MOST_SINGLE_EDITS]):
            for index, part in enumerate(edge):
                kind = self.weights if self.weights and index == 2 else self._label
                for move in kind.simpler(part, scope):
                    yield partial(with_item, value, position, partial(with_item, edge, index, move))

    def read(self, lines: Lines, scope: Scope, path: Path) -> Any:
        is_known = self.count.exact and self.count.names <= scope.keys()
        edges = lines.numbers(self.count.low.at(scope), path) if is_known else None
        edges = edges or read_entries(Row(self._label, Span("2")), self.count, lines, scope, path)
        if self.weights and not isinstance(self.weights, Integer):
            for edge in edges:
                edge[2:] = [self.weights.parse(str(word)) for word in edge[2:]]
        return edges

    def write(self, value: Any) -> str:
        line = "{} {} {}\n" if self.weights else "{} {}\n"
        return "".join(itertools.starmap(line.format, value))


class _Merger:
    """Union-find over node labels."""

    def __init__(self) -> None:
        self._parents: dict[int, int] = {}

    def find(self, node: int) -> int:
        while (parent := self._parents.get(node, node)) != node:
            self._parents[node] = self._parents.get(parent, parent)
            node = parent
        return node

    def join(self, child: int, parent: int) -> bool:
        child, parent = self.find(child), self.find(parent)
        self._parents[child] = parent
        return child != parent


def _spanning(edges: list[list[int]]) -> list[list[int]]:
    merged = _Merger()
    return [edge for edge in edges if merged.join(edge[0], edge[1])]


def _has_cycle(edges: list[list[int]]) -> bool:
    sorter: TopologicalSorter[int] = TopologicalSorter()
    for source, target, *_ in edges:
        sorter.add(target, source)
    try:
        sorter.prepare()
    except CycleError:
        return True
    return False
