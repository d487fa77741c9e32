class Solution
