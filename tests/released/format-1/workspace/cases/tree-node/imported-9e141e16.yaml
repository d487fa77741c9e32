- name: example-1
  input:
    root: [3,5,1,null,7]
    node: 7
  output: 5
- name: example-2
  input:
    root: [3,5,1]
    node: 1
  output: 3
