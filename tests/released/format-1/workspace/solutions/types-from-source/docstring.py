class Solution:
    def leftEdge(self, root, tail):
        """
        :type root: TreeNode
        :type tail: ListNode
        :rtype: ListNode
        """
        return ListNode(root.val, self.leftEdge(root.left, tail)) if root else tail
