class Solution {
    public boolean go(List<List<Integer>> rows, TreeNode root) {
    }
}
