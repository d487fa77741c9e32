- name: sample-1
  input: |
    1 2
  output: |
    3
- name: sample-2
  input: |
    20 22
  output: |
    42
