- name: hardened-09e77007
  why: Catches a search that leaves the first column out of a coast.
  input:
    heights: [[0,1]]
  output: [[0,1],[0,0]]
