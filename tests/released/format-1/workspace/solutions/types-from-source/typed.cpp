class Solution {
public:
    ListNode* leftEdge(TreeNode* root, ListNode* tail) {
        return root ? new ListNode(root->val, leftEdge(root->left, tail)) : tail;
    }
};
