public class Solution {
    public Branch Mirror(Branch root) => new Branch(root.val, Enumerable.Reverse(root.children).Select(Mirror).ToArray());
}
