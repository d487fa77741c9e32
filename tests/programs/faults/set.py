class Solution:
    def f(self, nums):
        nums[0] = {1}
