"""C#, on Mono."""

import re
from collections.abc import Iterable

from judge.execution.job import Launch
from judge.languages.builder import Builder
from judge.languages.diagnosis import BAD_INDEX, BAD_LAYOUT, NOT_WRITTEN, NULL_VALUE, Diagnosis
from judge.languages.language import Calls, Language, shipped
from judge.languages.spelling import Spelling
from judge.model.case import MB, Solution
from judge.model.results import Concern
from judge.model.settings import Site
from judge.model.signature import Method
from judge.shapes import SHAPES
from judge.shapes.shape import Shape

_SPACES = (
    *("System", "System.Collections", "System.Collections.Generic", "System.Linq"),
    *("System.Numerics", "System.Text", "Judge.Site"),
)
_PRELUDE = "".join(f"using {space}; " for space in _SPACES)
_DRIVER = ("Driver.cs", "Reader.cs", "Writer.cs", "Site.cs")
_SPELLING = Spelling(
    bases={"any": "object"},
    owner="public class {} {{\n{}}}\n",
    method=(
        "    public {returns} {name}({params}) {{\n"
        "        throw new NotImplementedException();\n    }}\n"
    ),
    name=lambda name: name[:1].upper() + name[1:],
)


class CSharp(Language):
    name = "csharp"
    extensions = (".cs",)
    build = ("mcs", "-debug", "-main:Judge.Driver", "{flags}", "-out:{binary}.exe", "{source}")
    run = ("mono", "--debug", "{binary}.exe", "{stack}")
    flags = ("-optimize+", "-unsafe", "-warn:0", "-r:System.Numerics", "-define:ONLINE_JUDGE")
    install = "apt install mono-mcs, or brew install mono"
    memory_allowance = 32 * MB
    starts_slowly = True
    stdin_starter = (
        "using System;\n\npublic class Program {\n    public static void Main() {\n"
        "        string line = Console.ReadLine();\n    }\n}\n"
    )
    spelling = _SPELLING
    diagnosis = Diagnosis(
        crash_start=r"^(?:System\.\S*Exception|Stack overflow|Unhandled Exception:)",
        out_of_memory=r"^\S*OutOfMemoryException",
        too_deep="StackOverflow|Stack overflow",
        noise={
            re.escape(_PRELUDE): "",
            r"^ +at (?!.*solution\.).*\n?": "",
            r" \[0x\w+\] in ": " in ",
        },
        causes={
            "IndexOutOf": BAD_INDEX,
            "NullReference": NULL_VALUE,
            "FormatException": BAD_LAYOUT,
            "NotImplemented": NOT_WRITTEN,
        },
    )

    def standalone(self, solution: Solution, builder: Builder) -> Launch:
        files = {"solution.cs": solution.source}
        return builder.launch(self, files | shipped("csharp/driver", *_DRIVER))

    def driven(self, solution: Solution, calls: Calls, builder: Builder) -> Launch:
        # A directive must start its line, so the prelude joins the first line that is not one.
        source = re.sub(r"\A(\s*(#|//).*\n)*", rf"\g<0>{_PRELUDE}", solution.source)
        nodes = "\n".join(map(_node_class, SHAPES.values()))
        files = {"solution.cs": source, "judge/Nodes.cs": f"namespace Judge.Site {{ {nodes} }}"}
        return builder.launch(self, files | shipped("csharp/driver", *_DRIVER))

    def is_batchable(self, source: str) -> bool:
        from judge.languages.csharp import reading

        return reading.has_no_static_state(source)

    def methods(self, source: str) -> list[Method]:
        from judge.languages.csharp import reading

        return reading.methods(source)

    def site_name(self, method: str) -> str:
        return method[:1].lower() + method[1:]

    def concerns(self, solution: Solution, owner: str, site: Site) -> Iterable[Concern]:
        from judge.languages.csharp import reading

        return reading.concerns(solution.source, owner, site)


def _node_class(shape: Shape) -> str:
    fields = [_SPELLING.declared(*field) for field in shape.fields.items()]
    params = ", ".join(f"{field} = default({field.split()[0]})" for field in fields)
    copies = " ".join(f"this.{name} = {name};" for name in shape.fields)
    members = " ".join(f"public {field};" for field in fields)
    return f"public class {shape.name} {{ {members} public {shape.name}({params}) {{ {copies} }} }}"
