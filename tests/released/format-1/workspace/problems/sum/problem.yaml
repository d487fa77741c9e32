title: A. Two Baskets
site: codeforces
limits:
  time: 1s
  memory: 256MB
reference: add.py
constraints:
  a: 0..100
  b: 0..100
