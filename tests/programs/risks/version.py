class Solution:
    total = 0

    def f(self, n):
        import itertools

        return n or itertools.batched
