site: leetcode
limits:
  time: 2s
  memory: 256MB
design: Tally
reference: tally.py
