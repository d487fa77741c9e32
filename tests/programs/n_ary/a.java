class Solution {
    public Branch mirror(Branch root) {
        int count = root.children.length;
        Branch flipped = new Branch(root.val, new Branch[count]);
        for (int i = 0; i < count; i++) flipped.children[count - 1 - i] = mirror(root.children[i]);
        return flipped;
    }
}
