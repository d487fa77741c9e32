class Solution:
    def squeeze(self, nums):
        nums[:] = sorted(set(nums))
        return len(nums)
