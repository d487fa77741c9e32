- name: empty-basket
  why: One basket holds nothing.
  input: |
    0 7
  output: |
    7
