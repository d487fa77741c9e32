/** struct TreeNode { int val; }; */
class Solution {
public:
    bool go(vector<vector<int>>& rows, TreeNode* root) {
    }
};
