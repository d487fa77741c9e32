- name: found-7716e894
  why: wrong.py gave WA on this.
  input: |
    1 1
  output: |
    2
