# Expect: WA
class Solution:
    def bestRun(self, nums):
        return max(accumulate(nums, lambda run, x: max(0, run + x), initial=0))
