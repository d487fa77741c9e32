- name: sample-1
  input: |
    5
  output: |
    2 3
- name: secret-even
  input: |
    8
  output: |
    4 4
