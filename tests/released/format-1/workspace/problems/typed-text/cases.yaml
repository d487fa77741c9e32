- name: leading-zero
  why: It is no octal number.
  input: 010
  output: "010\n"
- input: NO
  expected: "NO\n"
- input: null
  output: "null\n"
- input: |
    *10
    #..#
  output: "*10\n#..#\n"
- input: "no line end"
  output: |-
    no line end
- input: ""
  output: ""
- name: asks-the-reference
  input: 1.50
