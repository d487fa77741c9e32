public class Solution {
    public bool Go(IList<IList<int>> rows, TreeNode root) {
    }
}
