# Expect: WA
class Solution:
    def squeeze(self, nums):
        return len(set(nums))
