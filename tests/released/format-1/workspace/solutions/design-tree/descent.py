class Descent:
    def __init__(self, root: Optional[TreeNode]):
        self.node = root

    def step(self) -> int:
        self.node = self.node.left
        return self.node.val
