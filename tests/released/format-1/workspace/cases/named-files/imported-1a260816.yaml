- name: sample-1
  input: |
    4
  output: |
    8
