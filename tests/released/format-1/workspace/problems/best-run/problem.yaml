site: leetcode
limits:
  time: 2s
  memory: 256MB
function:
  name: bestRun
  params:
    nums: int[]
  returns: int
reference: kadane.py
constraints:
  nums: {list: -100..100, length: 1..200}
