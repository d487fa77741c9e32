class Solution:
    def mirror(self, root):
        flipped = Branch(root.val)
        flipped.children = [self.mirror(child) for child in reversed(root.children)]
        return flipped
