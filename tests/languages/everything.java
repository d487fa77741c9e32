class Solution {
    static class Marked extends ListNode {}

    @SuppressWarnings("unchecked")
    public List<ListNode> split(ListNode head, int nums[]) {
        int[] table = new int[45_000_000];
        Arrays.fill(table, 1);
        Marked last = new Marked();
        last.val = List.of(0, nums.length).getLast() * table[5];
        return Arrays.asList(head, null, last);
    }
}
