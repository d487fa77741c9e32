// Breadth-first search from the border.
//
// Mark every O that the border can reach, then capture the rest.
// Time O(mn). Space O(mn) at worst, for the queue.
class Solution {
public:
    void solve(vector<vector<char>>& board) {
        const int rows = board.size(), cols = board[0].size();
        const char safe = 'S';
        queue<pair<int, int>> pending;
        auto on_board = [&](int row, int col) {
            return 0 <= row && row < rows && 0 <= col && col < cols;
        };
        auto rescue = [&](int row, int col) {
            if (!on_board(row, col) || board[row][col] != 'O') return;
            board[row][col] = safe;
            pending.emplace(row, col);
        };

        for (int row = 0; row < rows; ++row) rescue(row, 0), rescue(row, cols - 1);
        for (int col = 0; col < cols; ++col) rescue(0, col), rescue(rows - 1, col);
        for (; !pending.empty(); pending.pop()) {
            auto [row, col] = pending.front();
            rescue(row - 1, col);
            rescue(row + 1, col);
            rescue(row, col - 1);
            rescue(row, col + 1);
        }

        for (auto& line : board)
            for (char& cell : line) cell = cell == safe ? 'O' : 'X';
    }
};
