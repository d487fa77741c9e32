class Solution:
    total = 0

    def f(self, n):
        print(n)
        return n
