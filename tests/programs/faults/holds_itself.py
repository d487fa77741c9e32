class Solution:
    def f(self, nums):
        nums.append(nums)
