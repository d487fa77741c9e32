"""Which site a problem's address is on, and which problem it names there."""

import re
from typing import NamedTuple

_SITES = ("leetcode", "nowcoder", "luogu", "codeforces", "atcoder", "kattis")
# By site, each way of numbering problems, and the paths that hold such a number.
_NUMBERINGS = {
    "codeforces": {
        "contest": r"/(?:contest|gym|problemset/(?:gym)?problem)/(\d+)/(?:problem/)?(\w+)$",
    },
    "atcoder": {"task": r"/tasks/([\w-]+)"},
    "leetcode": {"name": r"/problems/([\w-]+)"},
    "luogu": {"number": r"/problem(?:new)?/(?:show/?(?:\?pid=)?)?p?([a-z_]*\d\w*)"},
    "kattis": {"name": r"/problems/([\w.]+)"},
    "nowcoder": {
        "hash": r"/(?:practice|questionterminal)/(\w+)",
        "number": r"/acm/problem/(\d+)",
        "contest": r"/acm/contest/(\d+)/(\w+)",
    },
}
_PARTS = re.compile(r"(?:\w+://)?(?:www\.)?([^/?#]*)(([^?#]*).*)", re.DOTALL)


class Address(NamedTuple):
    """Two addresses can be compared only if they have the same `numbering`."""

    numbering: str
    key: tuple[str, ...]


def site_of(url: str) -> str:
    host = url.partition("//")[2].partition("/")[0].lower().split(".")
    return next((site for site in _SITES if site in host), "generic")


def address_of(url: str) -> Address:
    """The numbering is empty for a form that is not known, which may name a whole contest."""
    parts = _PARTS.fullmatch(url.strip())
    assert parts
    host, rest, path = parts.groups()
    site = site_of(url)
    for name, form in _NUMBERINGS.get(site, {}).items():
        for place in (path.rstrip("/"), rest):
            if found := re.search(form, place.lower()):
                return Address(f"{site} {name}", found.groups())
    return Address("", (host.lower(), rest.rstrip("/")))
