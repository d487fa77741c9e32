class Solution:
    def f(self, nums):
        self.f(nums)
