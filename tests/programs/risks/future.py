from __future__ import annotations


class Solution:
    total = 0

    def f(self, n):
        return n
