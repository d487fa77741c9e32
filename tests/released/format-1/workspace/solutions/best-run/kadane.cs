public class Solution {
    public int BestRun(int[] nums) {
        int best = nums[0], run = 0;
        foreach (int x in nums) best = Math.Max(best, run = Math.Max(x, run + x));
        return best;
    }
}
