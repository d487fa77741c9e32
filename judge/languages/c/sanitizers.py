"""How AddressSanitizer and UndefinedBehaviorSanitizer are turned on."""

import shutil

from judge.execution.job import Job, Launch
from judge.languages.builder import Builder, CompileError, Plan
from judge.languages.language import Language
from judge.model.case import MB

_FLAGS = (
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize=object-size",  # AddressSanitizer finds the same, and says more.
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
)
_ADDRESS_OPTIONS = (
    "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:quarantine_size_mb=32"
    ":verify_asan_link_order=0:print_legend=0:color=never"
)
_SYMBOLIZERS = ("llvm-symbolizer", "atos", "addr2line")
MISSING = (
    "the sanitizers do not work here; to get them: apt install g++, or clang with "
    "libclang-rt-dev, or xcode-select --install (they cannot run with -static or under ulimit -v)"
)


def prepared(launch: Launch) -> Launch:
    """Every run gets these settings, since a workspace's own flags may turn the sanitizers on."""
    settings = {
        "ASAN_OPTIONS": _ADDRESS_OPTIONS,
        "LSAN_OPTIONS": "detect_leaks=0",
        "UBSAN_OPTIONS": "print_stacktrace=1:color=never",
    }
    # Debian's clang looks only for the symbolizer of its own version.
    if symbolizer := next(filter(None, map(shutil.which, _SYMBOLIZERS)), None):
        settings["ASAN_SYMBOLIZER_PATH"] = symbolizer
    return launch._replace(environment=tuple(settings.items()))


def flags(builder: Builder, strict: tuple[str, ...]) -> tuple[str, ...]:
    """Where the site runs them too, they stop just what it would stop."""
    if builder.is_strict:
        return (*_FLAGS, *strict, "-O0")  # The optimiser can lose the line.
    return _FLAGS if builder.site.fact("sanitizers").value else (*_FLAGS, *strict, "-O1")


def work(plan: Plan, language: Language, builder: Builder) -> bool:
    """Whether an empty program builds and runs, so that a report can be blamed on the solution."""
    files = {f"empty{language.extensions[0]}": "int main(void) { return 0; }\n"}
    try:
        launch = builder._replace(headers={}).launch(language, files, [plan])
    except CompileError:
        return False
    job = Job(prepared(launch), cpu=5, wall=15, memory=1024 * MB, output=MB)
    return builder.pool.run(job).succeeded
