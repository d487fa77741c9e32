- input: |
    [1,2]
    3
  output: 1.0
- name: within-the-default-tolerance
  input: nums = [1], count = 3
  output: 0.33333
