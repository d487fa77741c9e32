"""Java."""

import re
from collections.abc import Iterable
from typing import ClassVar

from judge.execution.job import Launch
from judge.languages.builder import Builder
from judge.languages.diagnosis import (
    BAD_INDEX,
    BAD_LAYOUT,
    NOT_WRITTEN,
    NULL_VALUE,
    SHORT_INPUT,
    Diagnosis,
)
from judge.languages.language import Calls, Language, shipped
from judge.languages.spelling import Spelling
from judge.model.case import MB, Solution
from judge.model.results import Concern
from judge.model.settings import Site
from judge.model.signature import Method
from judge.shapes import SHAPES
from judge.shapes.shape import Shape

_PACKAGES = "java.util java.util.function java.util.stream java.math javafx.util judge.site"
_PRELUDE = "".join(f"import {package}.*; " for package in _PACKAGES.split())
_SPELLING = Spelling(
    bases={"bool": "boolean", "string": "String", "any": "Object"},
    owner="class {} {{\n{}}}\n",
    method=(
        "    public {returns} {name}({params}) {{\n"
        "        throw new UnsupportedOperationException();\n    }}\n"
    ),
)


class Java(Language):
    name = "java"
    extensions = (".java",)
    build = (
        *("javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding", "UTF-8"),
        *("-XDstringConcat=inline", "{flags}", "-d", "{folder}", "{source}"),
    )
    run = (
        *("java", "-Xmx{memory}m", "-Xss{stack}k", "-XX:+UseSerialGC", "-XX:-UsePerfData"),
        "--add-exports=java.management/sun.management=ALL-UNNAMED",
        *("-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true", "-cp", "{folder}", "judge.Driver"),
    )
    flags = ("-nowarn",)
    debug_flags = ("-g",)
    install = "apt install default-jdk-headless, or brew install openjdk"
    memory_allowance = 64 * MB
    starts_slowly = True
    stdin_starter = (
        "import java.util.*;\n\npublic class Main {\n    public static void main(String[] args) {\n"
        "        Scanner in = new Scanner(System.in);\n    }\n}\n"
    )
    spelling = _SPELLING
    diagnosis = Diagnosis(
        crash_start="^Exception in thread",
        error=r"^(?:Exception in thread \S+ )?(\S*(?:Error|Exception)\b.*)",
        out_of_memory="^Exception in thread .*OutOfMemoryError",
        too_deep="StackOverflow",
        noise={
            rf"^{re.escape(_PRELUDE)}(.*\n)(?: {{{len(_PRELUDE)}}})?": r"\1",  # And javac's caret.
            r"^\t(at (?!.*\(solution\.)|\.\.\. \d+ more).*\n?": "",
        },
        causes={
            "NoSuchElementException": SHORT_INPUT,
            "IndexOutOf": BAD_INDEX,
            "NullPointer": NULL_VALUE,
            "NumberFormat": BAD_LAYOUT,
            "UnsupportedOperation": NOT_WRITTEN,
        },
    )
    site_keys: ClassVar = {"java_class": lambda node: node.word("java_class")}

    def standalone(self, solution: Solution, builder: Builder) -> Launch:
        return builder.launch(self, _files(solution.source, ""))

    def driven(self, solution: Solution, calls: Calls, builder: Builder) -> Launch:
        nodes = {f"judge/{shape.name}.java": _node_class(shape) for shape in SHAPES.values()}
        return builder.launch(self, _files(solution.source, _PRELUDE) | nodes)

    def is_batchable(self, source: str) -> bool:
        from judge.languages.java import reading

        return reading.has_no_static_state(source)

    def methods(self, source: str) -> list[Method]:
        from judge.languages.java import reading

        return reading.methods(source)

    def concerns(self, solution: Solution, owner: str, site: Site) -> Iterable[Concern]:
        from judge.languages.java import reading

        return reading.concerns(solution.source, owner, site)


def _files(source: str, prelude: str) -> dict[str, str]:
    from judge.languages.java import reading

    driver = "Driver.java", "Reader.java", "Writer.java", "Stopwatch.java", "Pair.java"
    return {"solution.java": prelude + reading.unpackaged(source)} | shipped("java/driver", *driver)


def _node_class(shape: Shape) -> str:
    """With a constructor for the first few fields, however many."""
    fields = [_SPELLING.declared(*field) for field in shape.fields.items()]
    copies = [f"this.{name} = {name};" for name in shape.fields]
    members = [f"public {field};" for field in fields] + [
        f"public {shape.name}({', '.join(fields[:count])}) {{ {' '.join(copies[:count])} }}"
        for count in range(len(fields) + 1)
    ]
    return f"package judge.site; public class {shape.name} {{ {' '.join(members)} }}"
