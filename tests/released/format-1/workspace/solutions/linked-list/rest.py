class Solution:
    def rest(self, head: Optional[ListNode]) -> Optional[ListNode]:
        return head.next
