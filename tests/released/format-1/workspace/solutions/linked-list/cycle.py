# Expect: WA
class Solution:
    def rest(self, head):
        head.next = head
        return head
