class Solution:
    total = 0

    def f(self, n):
        Solution.total += n
        return Solution.total
