site: leetcode
limits:
  time: 2s
  memory: 256MB
function:
  name: rest
  params:
    head: ListNode
  returns: ListNode
