class Solution:
    def mean(self, nums, count):
        return sum(nums) / count
