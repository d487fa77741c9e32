"""C++."""

from collections.abc import Iterable

from judge.execution.job import Launch
from judge.languages.builder import Builder
from judge.languages.diagnosis import BAD_INDEX, MISSING, NOT_WRITTEN, Diagnosis
from judge.languages.language import Calls, Language, shipped
from judge.languages.spelling import Spelling
from judge.model.case import Solution
from judge.model.results import Concern
from judge.model.settings import Site
from judge.model.signature import Method

SPELLING = Spelling(
    bases={"long": "long long", "any": "int"},
    owner="class {} {{\npublic:\n{}}};\n",
    method='    {returns} {name}({params}) {{\n        throw logic_error("not written");\n    }}\n',
    constructor="    {name}({params}) {{\n    }}\n",
    node="{}*",
    array="vector<{}>",
    array_param="{type}& {name}",
)


class Cpp(Language):
    name = "cpp"
    extensions = (".cpp", ".cc", ".cxx")
    build = ("g++", "{flags}", "-o", "{binary}", "{source}")
    run = ("{binary}",)
    flags = ("-O2", "-std=gnu++20", "-DONLINE_JUDGE")
    debug_flags = ("-g", "-O0")
    install = "apt install g++, or xcode-select --install"
    checks_bounds = False
    stdin_starter = (
        "#include <iostream>\nusing namespace std;\n\nint main() {\n"
        "    ios::sync_with_stdio(false);\n    cin.tie(nullptr);\n}\n"
    )
    spelling = SPELLING
    diagnosis = Diagnosis(
        crash_start="^terminate called",
        error=r"what\(\):\s+(.*)",
        out_of_memory=r"^(\s*what\(\):\s+|libc\+\+abi.*)std::bad_alloc",
        noise={r"^judge_main.*error: .::(\w+). has not been declared.*": rf"error: {MISSING}: \1"},
        causes={"out_of_range": BAD_INDEX, "not written": NOT_WRITTEN},
    )

    def standalone(self, solution: Solution, builder: Builder) -> Launch:
        (stopwatch,) = shipped(".", "stopwatch.c").values()
        files = {"solution.cpp": solution.source, "judge/stopwatch.cpp": stopwatch}
        return builder.launch(self, files)

    def driven(self, solution: Solution, calls: Calls, builder: Builder) -> Launch:
        from judge.languages.cpp.wrapping import wrapped_files

        return builder.launch(self, wrapped_files(solution.source, calls))

    def methods(self, source: str) -> list[Method]:
        from judge.languages.cpp import reading

        return reading.methods(reading.parse(source))

    def concerns(self, solution: Solution, owner: str, site: Site) -> Iterable[Concern]:
        from judge.languages.cpp import reading

        return reading.concerns(reading.parse(solution.source), owner, site)
