"""Java and C#: the choice of toolchain, and what must never reach a verdict."""

import json
import re
from pathlib import Path

import pytest
from helpers import messages

from judge.execution.store import Store
from judge.languages.diagnosis import outside_any_class
from judge.languages.java import kits
from judge.model.case import Solution

RUNTIMES = {"jdk": ("java", "javac"), "dotnet": ("cs", "dotnet"), "mono": ("cs", "mcs")}
SPLIT = """
    function: {params: {head: ListNode, nums: "int[]"}, returns: "ListNode[]"}
    limits: {time: 20s, memory: 256MB}
"""
FORMATS = {
    "java": "class A { public static void main(String[] a) { var in = new java.util.Scanner("
    'System.in); System.out.printf("%.2f %s", in.nextDouble() * 2, in.next().toUpperCase()); } }',
    "cs": "using System; class A { static void Main() { var a = Console.ReadLine().Split(); "
    'Console.Write((double.Parse(a[0]) * 2).ToString("F2") + " " + a[1].ToUpper()); } }',
}
# The last character ends in a backslash, which would make an escape of the u.
GBK_COMMENT = "// 中文 誠user\n".encode("gbk")


@pytest.fixture(scope="module", params=RUNTIMES)
def results(request, need, new_practice):
    """By the solution's stem, as judged for a user in Turkey."""
    extension, program = RUNTIMES[request.param]
    need(program)
    practice = new_practice()
    if request.param == "mono":
        sites = {site: {"runtimes": {"csharp": "mono"}} for site in ("leetcode", "generic")}
        practice.write("judge.yaml", json.dumps({"sites": sites}))
    source = (Path(__file__).with_name("languages") / f"everything.{extension}").read_bytes()
    if extension == "java" and kits.newest(Store(practice.root)).level < 21:
        source = source.replace(b"getLast()", b"get(1)")
    solutions = {
        f"everything.{extension}": GBK_COMMENT + source,
        f"bare.{extension}": "public int split(int a, int b) { return a; }",
    }
    cases = "- {input: 'head = [1], nums = [5, 6, 7]', output: [[1], [], [3]]}"
    practice.problem(SPLIT, cases, solutions)
    solutions = {f"formats.{extension}": FORMATS[extension]}
    practice.problem("", "- {input: 1.5 ié, output: 3.00 IÉ}", solutions, slug="q")
    turkish = {"LC_ALL": "tr_TR.ISO-8859-9", "JAVA_TOOL_OPTIONS": "-Duser.language=tr"}
    return {Path(name).stem: each for name, each in practice.results(env=turkish).items()}


def test_nodes_annotations_source_bytes_and_172_of_256_megabytes(results):
    assert results["everything"]["verdict"] == "AC", messages(results["everything"])


def test_the_users_locale_is_not_the_solutions(results):
    assert results["formats"]["verdict"] == "AC", messages(results["formats"])


def test_a_method_with_no_class_gets_a_hint(results):
    assert results["bare"]["verdict"] == "CE"
    assert "wrap it in `class Solution" in messages(results["bare"])


@pytest.mark.parametrize(
    ("source", "is_bare"),
    [
        ("/* class A { */ List<int[]> f(int n) throws Exception {}", True),
        ("class Helper { int g() {} }\npublic int F(int n) => n;", True),
        ("class Solution { int f() { return '}'; } } }", False),
        ("record P(int a) {} class Solution { int f() { if (a) {} } ", False),
    ],
)
def test_what_counts_as_a_method_with_no_class(source, is_bare):
    hint = outside_any_class(re.match("", ""), Solution(Path("a"), source, b""))
    assert bool(hint) == is_bare


def test_modern_csharp_with_flags_written_for_mono(practice, need):
    need("dotnet")
    practice.write("judge.yaml", "languages: {csharp: {flags: -r:System.Numerics -define:MINE}}")
    source = "class Solution { public IList<double> F(int n) =>\n#if MINE\n[n, 0.5];\n#endif\n}"
    practice.write("problems/p/check.py", "def check(output): return repr(output) == '[3.0, 0.5]'")
    practice.problem("function: f\nchecker: check.py", "- {input: 3, output: []}", {"a.cs": source})
    practice.problem(solutions={"top.cs": "System.Console.Write(3);"}, slug="q")
    assert practice.verdicts() == {"a.cs": "AC", "top.cs": "AC"}


def test_a_workspaces_own_commands_are_kept(practice, need):
    need("mcs", "mono", "javac", "java")
    settings = """
        languages:
          csharp: {run: "mono {binary}.exe {stack}"}
          java: {run: "java -cp {folder} judge.Driver"}
    """
    practice.write("judge.yaml", settings)
    solutions = {f"a.{extension}": source for extension, source in FORMATS.items()}
    practice.problem("", "- {input: 1.5 a, output: 3.00 A}", solutions)
    assert practice.verdicts() == dict.fromkeys(solutions, "AC")


def test_only_a_sure_version_refuses_newer_java(practice, need):
    need("javac")
    practice.write("judge.yaml", "sites: {sure: {java: 8}, unsure: {likely: {java: 8}}}")
    for site in "sure", "unsure":
        cases, solutions = "- {input: 1.5 a, output: 3.00 A}", {f"{site}.java": FORMATS["java"]}
        practice.problem(f"site: {site}", cases, solutions, slug=site)
    assert practice.verdicts() == {"sure.java": "CE", "unsure.java": "AC"}


def test_the_newest_whole_jdk_is_used(tmp_path, monkeypatch):
    for version, programs in ("98.0.1", ["javac", "java"]), ("99", ["java"]):
        (tmp_path / version / "bin").mkdir(parents=True)
        (tmp_path / version / "release").write_text(f'JAVA_VERSION="{version}"\n')
        for program in programs:
            (tmp_path / version / "bin" / program).touch(0o755)
    monkeypatch.setenv("JAVA_HOME", str(tmp_path / "99"))
    monkeypatch.setenv("PATH", str(tmp_path / "98.0.1/bin"), prepend=":")
    kit = kits.newest(Store(tmp_path))
    assert (kit.level, kit.java) == (98, str(tmp_path.resolve() / "98.0.1/bin/java"))
