- name: example-1
  input:
    head: [1,2,3]
  output: [2,3]
- name: example-2
  input:
    head: [1]
  output: []
