constraints:
  t: 1..50
  tests:
    repeat: t
    total: 2*10^3
    of:
      n: 1..2*10^3
      k: 1..n
      a: {list: 1..10^9, length: n}
    layout: |
      n k
      a
