class Solution:
    total = 0

    def f(self, n):
        import tomllib

        return n
