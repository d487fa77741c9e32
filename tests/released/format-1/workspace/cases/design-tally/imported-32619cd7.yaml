- name: example-1
  input: |
    ["Tally","add","total"]
    [[10],[4],[]]
  output: [null,null,14]
