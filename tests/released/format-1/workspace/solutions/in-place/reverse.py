class Solution:
    def flip(self, board):
        board.reverse()
