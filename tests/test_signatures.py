"""What each language reads from source: methods, and whether state could pass between inputs."""

import pytest

from judge.languages import BUILT_IN
from judge.model.signature import method_to_call


def signature(language, member):
    source = f"class Solution {{\n{'public:' if language == 'cpp' else ''}\n{member}\n}};"
    method = method_to_call(BUILT_IN[language]().methods(source), None, [])
    params = ", ".join(f"{name}: {kind}" for name, kind in method.params.items())
    return f"{method.name}({params}) -> {method.returns}"


@pytest.mark.parametrize(
    ("language", "member", "expected"),
    [
        (
            "java",
            '@SuppressWarnings("a") public int f(int[] a) { return 0; }',
            "f(a: int[]) -> int",
        ),
        ("java", "public long f(final int a[], String b) {}", "f(a: int[], b: string) -> long"),
        ("java", "List<List<Integer>> f(List<ListNode> a) {}", "f(a: ListNode[]) -> int[][]"),
        ("java", "public int g() {} public int f() { return g(); }", "f() -> int"),
        ("java", "int g() { int f = 1; return f; } int f() { return g(); }", "f() -> int"),
        ("java", "static int g() {} static { g(); } int f() {}", "f() -> int"),
        ("cpp", "int g(int f) { return f; } int f() { return this->g(1); }", "f() -> int"),
        ("cpp", "#ifdef LOCAL\nint f() {}\n#endif", "f() -> int"),
        ("csharp", "int G() => 1; int F() => this.G();", "F() -> int"),
        ("cpp", "TreeNode *f(const std::string &s, int n = 3) {}", "f(s: string) -> TreeNode"),
        ("cpp", "vector<long long>& f(vector<ListNode*> a) {}", "f(a: ListNode[]) -> long[]"),
        ("cpp", "template <class T> void f(unsigned n) { /* } */ }", "f(n: int) -> void"),
        ("cpp", "int f(int n) { rep(i, n) { n--; } return 'x'; }", "f(n: int) -> int"),
        ("csharp", "[Pure] public IList<int?> F(char[][] a) => null;", "F(a: char[][]) -> int[]"),
        ("csharp", "(int, int) G() {} public void F(int a, int b = 2) {}", "F(a: int) -> void"),
    ],
)
def test_the_method_to_call(language, member, expected):
    assert signature(language, member) == expected


@pytest.mark.parametrize(
    ("language", "member", "is_batchable"),
    [
        ("java", "static final int MOD = 7; static int f() { return 1; }", True),
        ("java", "static final int[][] STEPS = {{0, 1}};", True),
        ("java", "static final int[] seen = new int[9];", False),
        ("java", "static final List<Integer> SEEN = new ArrayList<>();", False),
        ("java", "static class Node { static int made; }", False),
        ("java", "interface Shared { int[] seen = {0}; }", False),
        ("java", "static { System.out.println(); }", False),
        ("csharp", "const int Mod = 7; static readonly int[] STEPS = {0, 1};", True),
        ("csharp", "static Dictionary<(int, int), int> memo = null;", False),
        ("csharp", "static int Calls { get; set; }", False),
        ("csharp", "static readonly List<int> SEEN = new List<int> {1};", False),
    ],
)
def test_static_state_rules_out_a_batch(language, member, is_batchable):
    assert BUILT_IN[language]().is_batchable(f"class Solution {{ {member} }}") is is_batchable


@pytest.mark.parametrize(
    "header",
    [
        "def f(self, a: List[int],\n          b: str) -> int:\n        ",
        "def f(\n        self,\n        a: List[int],  # why:\n        b: str,\n    ) -> int:",
        "def f(self, a: List[int], b: str) -> int:  # fill in\n        # here\n\n# The end.",
    ],
)
def test_a_python_starter_has_no_body(header):
    (method,) = BUILT_IN["python"]().methods(f"class Solution:\n    {header}")
    assert [*map(str, method.params.values()), str(method.returns)] == ["int[]", "string", "int"]
