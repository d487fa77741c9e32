"""Python, whose cases are forked from an interpreter that has already started."""

import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import ClassVar, Literal

from judge.execution.job import RUN_FOLDER, Launch
from judge.formats.text import encode
from judge.formats.yaml_nodes import Node
from judge.languages.builder import Builder
from judge.languages.diagnosis import (
    BAD_INDEX,
    BAD_LAYOUT,
    NOT_WRITTEN,
    NULL_VALUE,
    SHORT_INPUT,
    Diagnosis,
)
from judge.languages.language import Calls, Language, Mutant, Toolchain, Unavailable, readable
from judge.languages.python import interpreters
from judge.languages.python.interpreters import Interpreter
from judge.languages.spelling import Spelling
from judge.model.case import Solution
from judge.model.errors import UserError
from judge.model.results import Concern
from judge.model.settings import Options, Site
from judge.model.signature import Method

Role = Literal["script", "driver"]

_BOOT = Path(__file__).with_name("driver") / "boot"
_SCRIPT = "solution.py"
_C_LIMIT = "limit on calls through C"
# An option that keeps the interpreter from loading our `sitecustomize`, or from running a script.
_BYPASSES_BOOT = re.compile(r"-[bBdiOPqRsuvx]*[IESmc].*")
# Real libraries. Any other missing module is more likely a typing mistake.
_LIBRARIES = (
    "atcoder|bitarray|cv2|gmpy2|more_itertools|mpmath|networkx|numba|numpy|pandas|scipy|sklearn"
    "|sortedcontainers|sympy"
)
_PYTHON_2 = (
    r"name '(xrange|raw_input|unicode|unichr|long|cmp|basestring)' is not defined"
    r"|Missing parentheses in call to|attribute '(iteritems|itervalues|iterkeys|has_key|maxint)'"
    r"|multiple exception types must be"
)


def _sibling(module: re.Match[str], solution: Solution) -> str:
    is_sibling = solution.path.with_name(f"{module[1]}.py").exists()
    return f"a solution is one file: the site will not have {module[1]}.py" if is_sibling else ""


def _not_imported(name: re.Match[str], solution: Solution) -> str:
    return f"`import {name[1]}` is missing" if name[1] in sys.stdlib_module_names else ""


def _read_version(node: Node) -> tuple[int, int]:
    match = re.fullmatch(r"3\.(\d\d?)(\.\d+)?", node.word("python"))
    if not match:
        raise node.error("this is not a Python 3 version", "write it like 3.9")
    return 3, int(match[1])


class Python(Language):
    name = "python"
    extensions = (".py",)
    install = "install it, or correct `run:` under `languages:`"
    is_typed = False
    can_be_mutated = True
    comment = "#"
    stdin_starter = (
        "import sys\n\n\ndef main():\n    words = sys.stdin.read().split()\n"
        '    raise NotImplementedError\n\n\nif __name__ == "__main__":\n    main()\n'
    )
    self_test = "print(sum(map(int, input().split())))"
    spelling = Spelling(
        bases={"long": "int", "double": "float", "char": "str", "string": "str"}
        | {"any": "Any", "void": "None"},
        owner="class {}:\n{}",
        method="    def {name}(self{more}) -> {returns}:\n        raise NotImplementedError\n",
        constructor="    def __init__(self{more}):\n        pass\n",
        node="Optional[{}]",
        array="List[{}]",
        param="{name}: {type}",
    )
    diagnosis = Diagnosis(
        crash_start=r'^(?:Traceback \(most recent|  File ")',
        out_of_memory=r"^\S*MemoryError\b",
        too_deep=rf"RecursionError(?![\s\S]*{_C_LIMIT})",
        syntax_error=r"^(SyntaxError|IndentationError|TabError)\b",
        missing_libraries={
            rf"No module named '({_LIBRARIES})\b": r"\1 is not installed; pip install \1",
            r"name 'Sorted\w+' is not defined": "sortedcontainers is not installed; "
            "pip install sortedcontainers",
        },
        noise={r'^  File "(?!.*/solution\.\w+", line).*?", line.*\n(?:    .*\n)*': ""},
        causes={
            _C_LIMIT: "Python 3.12 and 3.13 stop deep recursion through `cache` and other C code, "
            "whatever the recursion limit; keep the results in a dict",
            _PYTHON_2: "this is Python 2 code; the judge and the sites run Python 3",
            r"No module named '(\w+)": _sibling,
            r"name '(\w+)' is not defined": _not_imported,
            "EOFError": SHORT_INPUT,
            "IndexError": BAD_INDEX,
            "'NoneType' object": NULL_VALUE,
            "invalid literal for int|values to unpack": BAD_LAYOUT,
            "NotImplemented": NOT_WRITTEN,
            r"takes .* positional argument|missing \d+ required": "a call and its parameters do "
            "not match; a method needs `self`",
        },
    )
    site_keys: ClassVar = {
        "python": _read_version,
        "python_may_be_newer": lambda node: node.flag("python_may_be_newer"),
    }

    def toolchain(self, builder: Builder) -> Toolchain | None:
        found, _ = self._interpreter("", builder)
        if found is None:
            return None
        name = {"cpython": "CPython", "pypy": "PyPy"}.get(found.implementation, "Python")
        return Toolchain(name, ".".join(map(str, found.version)), found.path, found.level)

    def standalone(self, solution: Solution, builder: Builder) -> Launch:
        return self._launch("script", solution, builder)

    def driven(self, solution: Solution, calls: Calls, builder: Builder) -> Launch:
        return self._launch("driver", solution, builder, is_deep=True)

    def _interpreter(self, source: str, builder: Builder) -> tuple[Interpreter | None, list[str]]:
        """With its options. None if `run` does more than start an interpreter on the source."""
        if builder.options.interpreter:
            return interpreters.ask(builder.options.interpreter), list(self.flags)
        if not self.run:
            return interpreters.for_source(source, builder.site), list(self.flags)
        program, *words = self.run
        given = [word for word in words[:-1] if word != "{flags}"]
        is_plain = words[-1:] == ["{source}"] and "{" not in "".join([program, *given])
        if not (is_plain and re.search("python|pypy", Path(program).name)):
            return None, []
        if not (path := shutil.which(program)):
            raise self.unavailable(program)
        if not (found := interpreters.ask(path)):
            raise self.unavailable(f"{program}, as Python 3.8 or later,")
        return found, [*given, *self.flags]

    def _launch(
        self, role: Role, solution: Solution, builder: Builder, is_deep: bool = False
    ) -> Launch:
        source = readable(solution.source)
        found, options = self._interpreter(source, builder)
        command = (found.path, *options) if found else ()
        launch = launch_as(role, solution, builder.options, command)
        more = {"PYTHONINTMAXSTRDIGITS": "0"} if builder.site.unlimited_digits else {}
        takes_boot = not any(map(_BYPASSES_BOOT.fullmatch, options if found else self.run))
        if self.build or not (found and takes_boot):
            run = (*command, "{source}") if found else self.run
            built = builder.launch(self.adjusted(run=run), {_SCRIPT: source})
            if role == "script" and not (found and takes_boot):
                return built._replace(environment=tuple(more.items()))
            if not takes_boot:
                cause = "python's -I, -E, -S, -m and -c leave out the driver"
                raise Unavailable(f"{cause}; take them out of `run:` and `flags:`")
            launch = launch if found else built._replace(environment=launch.environment)
        # A stdin solution meets the limit on calls through C only where its site may have it.
        on_site = builder.site.version_of(self.name)
        if is_deep or on_site not in (None, (3, 12), (3, 13)):
            more["JUDGE_LIFTS_C_LIMIT"] = "1"
        if found != interpreters.OWN and not builder.options.interpreter:
            more["JUDGE_LENDS"] = _library_folder()
        return launch._replace(environment=(*launch.environment, *more.items()))

    def is_batchable(self, source: str) -> bool:
        from judge.languages.python.isolation import is_self_contained

        return is_self_contained(readable(source))

    def script_driver(self, solution: Solution, builder: Builder) -> Launch | None:
        found, options = self._interpreter(readable(solution.source), builder)
        is_safe = found and not options and self.is_batchable(solution.source)
        return self._launch("driver", solution, builder) if is_safe else None

    def methods(self, source: str) -> list[Method]:
        from judge.languages.python import signatures

        return signatures.parse(readable(source))

    def concerns(self, solution: Solution, owner: str, site: Site) -> Iterable[Concern]:
        from judge.languages.python import site_rules

        return site_rules.concerns(replace(solution, source=readable(solution.source)), owner, site)

    def with_stock_stack(self, source: str) -> str:
        # A raised limit alone does not make the real stack any deeper.
        is_real = "stack_size" in source
        return source if is_real else re.sub(r"\bsetrecursionlimit\b", "getsizeof", source)

    def mutants(self, source: str) -> list[Mutant]:
        from judge.languages.python.mutants import mutants

        return mutants(readable(source))


def launch_as(
    role: Role, solution: Solution, options: Options, interpreter: Sequence[str] = ()
) -> Launch:
    script = str(solution.path) if options.debug else f"{RUN_FOLDER}/{_SCRIPT}"
    return Launch(
        (*(interpreter or [sys.executable]), script),
        # Otherwise each fork would look up again the C functions that only children call.
        (("LD_BIND_NOW", "1"), ("PYTHONPATH", str(_BOOT)), ("JUDGE_ROLE", role)),
        {_SCRIPT: encode(readable(solution.source))},
        forks=not (options.cold or options.debug),
    )


def _library_folder() -> str:
    """Where the judge's own sortedcontainers is. Being pure Python, it suits any interpreter."""
    from importlib.util import find_spec

    spec = find_spec("sortedcontainers")
    return str(Path(spec.origin).parents[1]) if spec and spec.origin else ""


def find_interpreter(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        fix = "give the path of a Python 3.8 or later"
        raise UserError(f"--python {name} is not a program", fix)
    if not (found := interpreters.ask(path)):
        raise UserError(f"--python {name} is not Python 3.8 or later", "give the path of one")
    return found.path
