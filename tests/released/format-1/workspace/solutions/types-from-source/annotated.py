class Solution:
    def leftEdge(self, root: Optional[TreeNode], tail: Optional[ListNode]) -> Optional[ListNode]:
        return ListNode(root.val, self.leftEdge(root.left, tail)) if root else tail
