class Solution:
    def go(self, rows: List[List[int]], root: Optional[TreeNode]) -> bool:
