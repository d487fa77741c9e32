"""The main file of a driven solution. C++ has no reflection, so it spells out what to call."""

from judge.languages import syntax
from judge.languages.cpp import SPELLING, reading
from judge.languages.language import Calls, shipped
from judge.shapes import SHAPES
from judge.shapes.shape import Shape


def wrapped_files(source: str, calls: Calls) -> dict[str, str]:
    root = reading.parse(source)
    classes, found = syntax.class_names(root), reading.methods(root)
    is_plain = not calls.is_open and calls.owner not in classes
    members = [m for m in found if m.owner == calls.owner and m.is_public and calls.is_open]
    counts = {len(m.params) for m in members if m.name == calls.owner} or {0}
    before, entries = [], [f"JUDGE_CONSTRUCTOR({count})" for count in sorted(counts)]
    for method in members:
        if method.name != calls.owner:
            entries.append(f"JUDGE_METHOD({method.name}, judge_owner., {len(method.params)}, void)")
    for number, method in enumerate(() if calls.is_open else calls.methods):
        kinds = method.params.values()
        count = len(kinds) or next((len(m.params) for m in found if m.name == method.name), 0)
        types = "" if any(k.base == "any" for k in kinds) else ", ".join(map(SPELLING.of, kinds))
        before.append(f"using JudgeDeclared{number} = std::tuple<{types}>;")
        scope = "::" if is_plain else "judge_owner."
        entries.append(f"JUDGE_METHOD({method.name}, {scope}, {count}, JudgeDeclared{number})")
    main = [
        '#include "judge/site.hpp"',
        *(f"struct {s.name};" if s.name in classes else _node_class(s) for s in SHAPES.values()),
        *(_fields(shape, len(SHAPES) - rank) for rank, shape in enumerate(SHAPES.values())),
        '#include "judge/driver.hpp"',
        *before,
        "#define main the_solutions_own_main",
        '#include "solution.hpp"',
        f"JUDGE_CALLS({'NoOwner' if is_plain else '::' + calls.owner}, {' '.join(entries)})",
    ]
    return {
        "judge_main.cpp": "\n".join(main) + "\n",
        "solution.hpp": source + "\n",
        **shipped("cpp/driver", "site.hpp", "values.hpp", "driver.hpp"),
    }


def _node_class(shape: Shape) -> str:
    fields = [f"{SPELLING.of(kind)} {name}" for name, kind in shape.fields.items()]
    params = ", ".join(f"{field} = {{}}" for field in fields)
    copies = ", ".join(f"{name}({name})" for name in shape.fields)
    return f"struct {shape.name} {{ {'; '.join(fields)}; {shape.name}({params}) : {copies} {{}} }};"


def _fields(shape: Shape, rank: int) -> str:
    """Any class with these fields counts as the shape."""
    visits = "".join(f"visit(node.{name}), " for name in shape.fields)
    return f'JUDGE_NODE({rank}, {visits}+"{shape.name}")'
