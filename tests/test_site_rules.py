"""Site profiles, and what they say of a solution's text and of our toolchains."""

import re

import pytest
from helpers import block

from judge.analyses.site_check import inspect_source
from judge.languages.comparison import gap_between
from judge.languages.language import Toolchain
from judge.model.errors import UserError
from judge.model.obstacle import withholds
from judge.model.settings import Compiler
from judge.workspace.root import Workspace
from judge.workspace.solutions import read_solution

REFUSED, HELD, WARNED = "refused", "held", "warned"


@pytest.fixture
def site(practice):
    def load(name, settings=""):
        practice.write("judge.yaml", settings)
        return Workspace(practice.root).site(name)

    return load


def test_a_doubtful_version_cannot_steer_a_build(site):
    assert site("nowcoder").version_of("java") is None
    assert site("nowcoder").fact("java") == ((8,), False)
    assert site("leetcode").version_of("java") == (21,)
    assert site("atcoder").compiler == Compiler("gcc", (15, 2))


def test_an_override_is_sure_and_leaves_the_other_facts(site):
    nowcoder = site("nowcoder", "sites: {nowcoder: {java: 17}}")
    assert nowcoder.fact("java") == ((17,), True)
    assert nowcoder.fact("python") == ((3, 9), False)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("compiler: msvc", "gcc 15.2"),
        ("defines: -DX", "without -D"),
        ("likely: {jva: 8}", "java"),
        ("likely: {likely: {}}", "unknown key"),
        ("at_least: {pyton: 3.9}", "python"),
        ("runtimes: {python: jython}", "unknown runtime"),
        ("stacks: 64MB", "mapping"),
        ("windows: maybe", "true or false"),
    ],
)
def test_a_bad_fact_is_a_located_error(site, entry, words):
    with pytest.raises(UserError) as raised:
        site("mine", f"sites: {{mine: {{{entry}}}}}")
    fault = raised.value.faults[0]
    assert fault.place.line == 1
    assert words in f"{fault.cause} {fault.fix}"


@pytest.fixture
def findings(practice):
    def inspect(site, name, source, settings=""):
        practice.write("judge.yaml", settings)
        practice.problem(f"site: {site}", solutions={name: source, "mine.h": "", "helper.py": ""})
        workspace, solution = Workspace(practice.root), practice.root / "solutions/p" / name
        concerns = inspect_source(
            workspace, workspace.problem("p"), read_solution(solution), workspace.site(site)
        )
        return [
            (REFUSED if each.is_certain else HELD if withholds(each) else WARNED, each.text)
            for each in concerns
        ]

    return inspect


MEMO = block("""
    import functools, sys
    sys.setrecursionlimit(10**6)
    @functools.lru_cache(None)
    def go(n):
        return n and go(n - 1)
""")
OPTIONAL = block("""
    try:
        import {}
    except ImportError:
        pass
""")
ON_THE_PATH = "import sys; sys.path.append('/somewhere')\n"
MAIN = "static void main(String[] words) {}"
PRAGMA = '#pragma GCC optimize("O3")\n'

FOUND = [
    ("codeforces", "a.py", "#" * 70_000, WARNED, "probably takes 65,536"),
    ("codeforces", "a.py", "import resource", WARNED, "Windows"),
    ("codeforces", "a.cpp", "unsigned long total;", WARNED, "32 bits"),
    ("codeforces", "a.c", "#define int long", WARNED, "32 bits"),
    ("codeforces", "a.cpp", "auto top = 1L << 40;", WARNED, "32 bits"),
    ("codeforces", "a.cpp", "#include <sys/resource.h>", WARNED, "Windows"),
    ("codeforces", "a.cpp", "#include <atcoder/all>", WARNED, "not known to have atcoder"),
    ("codeforces", "a.py", MEMO, WARNED, "probably has Python 3.13"),
    ("atcoder", "a.py", MEMO, WARNED, "3,300"),
    ("atcoder", "a.java", f"class Other {{ {MAIN} }}", REFUSED, "named Main"),
    ("atcoder", "a.java", f"public class A {{}} class Main {{ {MAIN} }}", REFUSED, "from A"),
    ("atcoder", "a.py", "import imp", REFUSED, "no longer has imp"),
    ("atcoder", "a.java", f"class A {{ {MAIN} }} class Main {{}}", REFUSED, "`main` to be in"),
    ("luogu", "a.cpp", PRAGMA, REFUSED, "pragma"),
    ("luogu", "a.c", '__attribute__((optimize("O3"))) void f();', REFUSED, "attribute"),
    ("luogu", "a.cpp", f"#ifdef ONLINE_JUDGE\n{PRAGMA}#endif", REFUSED, "pragma"),
    ("luogu", "a.cpp", f"#if __GNUC__ > 20\n{PRAGMA}#endif", WARNED, "pragma"),
    ("nowcoder", "a.py", "match 1:\n    case 1: pass", WARNED, "may have only Python 3.9"),
    ("leetcode", "a.py", "from itertools import batched", WARNED, "probably has 3.14"),
    ("kattis", "a.py", "import sys; sys.getsizeof(1)", WARNED, "PyPy"),
    ("generic", "a.cpp", '#include "mine.h"', REFUSED, "mine.h"),
    ("generic", "a.c", "#include </home/me/mine.h>", REFUSED, "mine.h"),
    ("generic", "a.py", "__import__('helper')", REFUSED, "a file of yours"),
    ("generic", "a.py", "import importlib; importlib.import_module('helper')", REFUSED, "yours"),
    ("generic", "a.py", "from .tools import f", REFUSED, "a file of yours"),
    ("generic", "a.py", "if input(): import helper", HELD, "a file of yours"),
    ("generic", "a.py", ON_THE_PATH + "import elsewhere", HELD, "sys.path"),
    ("generic", "a.py", ON_THE_PATH + OPTIONAL.format("helper"), HELD, "a file of yours"),
    ("generic", "a.py", "exec(open('/somewhere/tools.py').read())", HELD, "from a file"),
    ("generic", "a.py", "import runpy; runpy.run_path('/somewhere/t.py')", HELD, "from a file"),
    ("generic", "a.py", OPTIONAL.format("helper"), WARNED, "a file of yours"),
    ("atcoder", "a.py", "import helper\ntype Row = list[int]", REFUSED, "a file of yours"),
    ("atcoder", "a.py", b"import helper  # \xd7\xa2", REFUSED, "a file of yours"),
]


@pytest.mark.parametrize(
    ("name", "file", "source", "level", "words"), FOUND, ids=lambda value: str(value)[:30]
)
def test_the_text_shows_a_risk(findings, name, file, source, level, words):
    ((found_level, text),) = findings(name, file, source)
    assert (found_level, words in text) == (level, True), text


HARMLESS = [
    ("codeforces", "a.cpp", 'long long int a = 1LL << 40; long double b; auto c = "long"; // long'),
    ("codeforces", "a.py", OPTIONAL.format("resource")),
    ("atcoder", "a.cpp", f"{PRAGMA}#include <atcoder/all>\n#include <boost/rational.hpp>\nlong a;"),
    ("atcoder", "a.py", "import resource, numpy, tomllib"),
    ("atcoder", "a.java", f"import java.util.*; public class Main {{ {MAIN} }}"),
    ("luogu", "a.cpp", f"/* {PRAGMA} */\n#ifndef ONLINE_JUDGE\n{PRAGMA}#endif"),
    ("luogu", "a.py", "from itertools import batched"),
    ("leetcode", "a.py", "import tomllib\n" + MEMO),
    ("generic", "a.cpp", '#include "bits/stdc++.h"\n#ifdef LOCAL\n#include "mine.h"\n#endif'),
    ("generic", "a.py", "exec(open(0).read())"),
]


@pytest.mark.parametrize(("name", "file", "source"), HARMLESS, ids=lambda value: value[:30])
def test_the_text_gives_no_false_alarm(findings, name, file, source):
    assert findings(name, file, source) == []


@pytest.mark.parametrize(
    ("name", "entry", "source", "level"),
    [
        ("codeforces", "windows: true", "import resource", REFUSED),
        ("codeforces", "source_limit: 1KB", "#" * 2000, REFUSED),
        ("leetcode", "python: 3.7", "(a := 1)", REFUSED),
        ("leetcode", "python: 3.7, python_may_be_newer: true", "(a := 1)", WARNED),
    ],
    ids=["windows", "size", "version", "floor"],
)
def test_what_the_user_knows_may_refuse(findings, name, entry, source, level):
    ((found, _),) = findings(name, "a.py", source, f"sites: {{{name}: {{{entry}}}}}")
    assert found == level


@pytest.mark.parametrize(
    ("name", "language", "ours", "words"),
    [
        ("leetcode", "python", ("Python", "3.11.7", (3, 11)), "older.*probably has 3.14"),
        ("leetcode", "java", ("javac", "17.0.9", (17,)), "older.*17.0.9 here.* has 21"),
        ("leetcode", "cpp", ("g++", "12.2.0", (23,)), "older.*clang 19"),
        ("leetcode", "csharp", ("Mono", "6.8", (7,)), "older.*takes 13"),
        ("atcoder", "c", ("gcc", "12.2.0", (17,)), "older.*gcc 15.2"),
        ("leetcode", "cpp", ("g++", "15.1.0", (23,)), "another compiler"),
        ("atcoder", "python", ("Python", "3.14.0", (3, 14)), "newer"),
        ("codeforces", "java", ("javac", "21.0.1", (21,)), "not known for sure"),
        ("luogu", "csharp", (".NET", "10.0", (14,)), "runs mono"),
    ],
)
def test_our_toolchain_differs(site, name, language, ours, words):
    gap = gap_between(Toolchain(*ours[:2], "", ours[2]), language, site(name))
    assert re.search(words, gap.text)
    assert gap.is_older == words.startswith("older")


@pytest.mark.parametrize(
    ("name", "language", "ours"),
    [
        ("leetcode", "cpp", ("clang++", "19.1.7", (23,))),
        ("leetcode", "java", ("javac", "25.0.1", (21,))),
        ("atcoder", "python", ("Python", "3.13.1", (3, 13))),
    ],
)
def test_our_toolchain_speaks_for_the_site(site, name, language, ours):
    assert gap_between(Toolchain(*ours[:2], "", ours[2]), language, site(name)) is None
