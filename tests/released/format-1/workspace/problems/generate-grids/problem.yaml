constraints:
  n: 1..15
  m: 1..18
  field: {grid: "#.", rows: n, cols: m}
  heights: {grid: 0..9, rows: m, cols: 1..9}
  cell: 1..rows(heights)*cols(heights)
layout: |
  n m
  field
  heights
  cell
