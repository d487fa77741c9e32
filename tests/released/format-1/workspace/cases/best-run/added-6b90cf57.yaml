- name: added-6b90cf57
  input:
    nums: [2,2,-9,3]
  output: 4
