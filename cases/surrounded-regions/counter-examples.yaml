# One case for each solution that is kept to show a mistake.
- name: line-of-sight
  why: The O in row 4, column 3 sees an X in all four directions, yet it gets out round a corner.
  input:
    board: |
      OXXOX
      XOOXO
      XOXOX
      OXOOO
      XXOXO
  output: |
    OXXOX
    XXXXO
    XXXOX
    OXOOO
    XXOXO

- name: escape-search
  why: A fresh search from each of these 39,204 enclosed cells visits all the others.
  generate: lake(rows=200, cols=200)
