- name: found-f5765159
  why: from_zero.py gave WA on this.
  input:
    nums: [-1]
  output: -1
