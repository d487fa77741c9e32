function:
  name: leftEdge
