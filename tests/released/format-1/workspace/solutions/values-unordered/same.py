# Expect: WA
class Solution:
    def same(self, groups):
        return groups
