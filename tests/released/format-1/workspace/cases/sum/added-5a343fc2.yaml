- name: added-5a343fc2
  unchecked: true
  input: |
    256 1
  output: |
    257
