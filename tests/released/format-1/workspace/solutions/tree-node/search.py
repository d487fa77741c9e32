class Solution:
    def parent(self, root: "TreeNode", node: "TreeNode") -> "TreeNode":
        if root is None or root.left is node or root.right is node:
            return root
        return self.parent(root.left, node) or self.parent(root.right, node)
