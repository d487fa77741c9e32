# One case for each solution that is kept to show a mistake.
- name: wraparound
  why: Index -1 is the far edge in Python, so the left mine must not reach the right cell.
  input: |
    1 3
    *??
  output: |
    *10
