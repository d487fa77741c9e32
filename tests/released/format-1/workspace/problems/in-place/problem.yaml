function:
  name: flip
  params:
    board: char[][]
  mutates: board
