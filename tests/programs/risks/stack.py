class Solution:
    total = 0

    def f(self, n):
        return n and 1 + self.f(n - 1)
