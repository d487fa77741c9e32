// Recursive depth-first search from the border.
//
// It goes one call deeper for each cell of a region, up to 40,000. That fits the large stack
// that sites give, and overflows the JVM's default one.
// Time O(mn). Space O(mn), for the call stack.
class Solution {
    private static final char SAFE = 'S';

    public void solve(char[][] board) {
        int rows = board.length, cols = board[0].length;
        for (int row = 0; row < rows; row++) {
            rescue(board, row, 0);
            rescue(board, row, cols - 1);
        }
        for (int col = 0; col < cols; col++) {
            rescue(board, 0, col);
            rescue(board, rows - 1, col);
        }
        for (char[] line : board) {
            for (int col = 0; col < cols; col++) line[col] = line[col] == SAFE ? 'O' : 'X';
        }
    }

    private boolean onBoard(char[][] board, int row, int col) {
        return 0 <= row && row < board.length && 0 <= col && col < board[0].length;
    }

    private void rescue(char[][] board, int row, int col) {
        if (!onBoard(board, row, col) || board[row][col] != 'O') return;
        board[row][col] = SAFE;
        rescue(board, row - 1, col);
        rescue(board, row + 1, col);
        rescue(board, row, col - 1);
        rescue(board, row, col + 1);
    }
}
