- name: hardened-ab496aa4
  why: "Catches kadane.py, line 3, with 0 -> 1 (column 26)"
  input:
    nums: [0]
  output: 0
