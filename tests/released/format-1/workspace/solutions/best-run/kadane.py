class Solution:
    def bestRun(self, nums: List[int]) -> int:
        best, run = nums[0], 0
        for x in nums:
            run = max(x, run + x)
            best = max(best, run)
        return best
