# Expect: WA
class Solution:
    def flip(self, board):
        return board[::-1]
