class Descent {
    private TreeNode node;

    public Descent(TreeNode root) { node = root; }

    public int step() {
        node = node.left;
        return node.val;
    }
}
