public class Solution {
    class Marked : ListNode {}

    public IList<ListNode> Split(ListNode head, int[] nums) {
        var table = new int[45000000];
        for (int i = 0; i < table.Length; i += 1024) table[i] = 1;
        var queue = new PriorityQueue<int, int>();
        queue.Enqueue(nums.Length * table[0], 0);
        return new ListNode[] { head, null, new Marked { val = queue.Dequeue() } };
    }
}
