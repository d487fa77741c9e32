"""C, for stdin problems."""

from judge.execution.job import Launch
from judge.languages.builder import Builder
from judge.languages.language import Language, shipped
from judge.model.case import Solution


class C(Language):
    name = "c"
    extensions = (".c",)
    build = ("gcc", "{flags}", "-o", "{binary}", "{source}", "-lm")
    run = ("{binary}",)
    flags = ("-O2", "-std=gnu17", "-DONLINE_JUDGE")
    debug_flags = ("-g", "-O0")
    install = "apt install gcc, or xcode-select --install"
    checks_bounds = False
    stdin_starter = "#include <stdio.h>\n\nint main(void) {\n    return 0;\n}\n"

    def standalone(self, solution: Solution, builder: Builder) -> Launch:
        return builder.launch(self, {"solution.c": solution.source} | shipped(".", "stopwatch.c"))
