- name: found-c0e59c1a
  why: adds_once.py gave WA on this.
  input: |
    ["Tally","add","add","total"]
    [[0],[1],[0],[]]
  output: [null,null,null,1]
