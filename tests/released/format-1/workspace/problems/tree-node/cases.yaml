- name: whole-subtree
  input: {root: [4, 2, null, null, 9], node: 9}
  output: [2, null, 9]
