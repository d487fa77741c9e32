class Solution:
    def f(self, nums):
        for _ in range(200):
            print("x" * 10**6)
