constraints:
  n: 1..30
  a: {list: 0..99, length: n}
