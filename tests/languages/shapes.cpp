#define int long long
void dump(TreeNode* node) {}
string encode(TreeNode* node) { return "mine"; }
class Solution {
    int height(TreeNode* node) { return node ? 1 + max(height(node->left), height(node->right)) : 0; }
public:
    vector<string> f(vector<ListNode*>& lists, TreeNode* root, TreeNode* p, vector<vector<char>>& board,
                     const string& word, double x, long long big, bool flag) {
        cout << "debug\n";
        board[0][0] = word[0];
        swap(root->left, root->right);
        if (!flag) lists[0]->next->next = lists[0];
        return {word, to_string(big + 1), to_string(height(p)), to_string((int)(x * 2))};
    }
    void f(int overload) {}
};
signed main() { return 1; }
