class Solution:
    def f(self, nums):
        nums = nums[::-1]
