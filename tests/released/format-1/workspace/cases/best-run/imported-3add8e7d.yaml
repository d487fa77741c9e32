- name: example-1
  input:
    nums: [3,-4,2,-1,5]
  output: 6
