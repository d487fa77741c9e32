class Solution:
    def ff(self, nums):
        pass
