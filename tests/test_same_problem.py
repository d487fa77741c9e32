from dataclasses import replace

import pytest

from judge.importers.addresses import site_of
from judge.importers.draft import BLANK, Draft, same_problem
from judge.model.case import Case

CF, AT = "https://codeforces.com", "https://atcoder.jp/contests"
LUOGU, NOWCODER = "https://www.luogu.com.cn", "https://ac.nowcoder.com/acm"


def drafted(url="", samples="1>2 3>6", title="A. Double"):
    pairs = enumerate((pair.split(">") for pair in samples.split()), 1)
    cases = [Case(f"sample-{n}", given + "\n", answer + "\n") for n, (given, answer) in pairs]
    return Draft("a page", replace(BLANK, title=title, url=url, site=site_of(url)), cases)


def are_same(new, old):
    return same_problem(new, old.problem, old.cases)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"{CF}/contest/2/problem/A", f"{CF}/problemset/problem/2/A"),
        (f"{CF}/contest/2/problem/a?locale=ru", "http://m1.codeforces.com/contest/2/problem/A/"),
        (f"{CF}/gym/100002/problem/B1", f"{CF}/problemset/gymProblem/100002/B1"),
        (f"{CF}/group/x/contest/20/problem/A", f"{CF}/contest/20/problem/A"),
        (f"{AT}/abc042/tasks/arc058_a?lang=en", f"{AT}/arc058/tasks/arc058_a"),
        ("https://arc058.contest.atcoder.jp/tasks/arc058_a", f"{AT}/arc058/tasks/arc058_a"),
        (f"{LUOGU}/problem/P1002?contestId=4", "https://luogu.org/problemnew/show/1002"),
        ("https://leetcode.com/problems/a-b/description/", "https://leetcode.cn/problems/a-b"),
        ("https://open.kattis.com/contests/x/problems/ab", "https://x.kattis.com/problems/ab"),
        ("https://www.example.com/task/2/", "http://example.com/task/2"),
    ],
)
def test_one_problem_under_two_addresses(one, other):
    assert are_same(drafted(one, "5>10"), drafted(other))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"{CF}/contest/2/problem/A", f"{CF}/problemset/problem/4/A"),
        (f"{CF}/contest/2/problem/B1", f"{CF}/contest/2/problem/B2"),
        (f"{CF}/contest/2/problem/A", f"{AT}/abc002/tasks/abc002_a"),
        (f"{LUOGU}/problem/P2002", f"{LUOGU}/problem/B2002"),
        ("https://example.com/task?id=2", "https://example.com/task?id=4"),
    ],
)
def test_problems_that_only_look_alike(one, other):
    assert not are_same(drafted(one), drafted(other))


@pytest.mark.parametrize(
    "urls",
    [
        ("", ""),
        ("", f"{CF}/contest/2/problem/A"),
        (f"{NOWCODER}/problem/2", f"{NOWCODER}/contest/4/A"),
    ],
)
@pytest.mark.parametrize(
    ("samples", "is_same"),
    [
        ("1>2 3>6", True),
        ("1>2", True),
        ("1>2 3>6 4>8", True),
        ("7>14", False),
        ("1>2 5>6", False),
        ("1>2 3>4", False),
        ("", False),
    ],
)
def test_the_samples_decide_where_addresses_cannot(urls, samples, is_same):
    assert are_same(drafted(urls[0], samples), drafted(urls[1])) == is_same


def test_titles_must_agree():
    for url in ("", "https://example.com/all-tasks.pdf", f"{CF}/contest/2/problem/A"):
        assert not are_same(drafted(url, title="A+B"), drafted(url, title="A*B"))


def test_an_empty_problem_of_that_name_is_filled():
    assert are_same(drafted(), drafted(samples="", title=""))
