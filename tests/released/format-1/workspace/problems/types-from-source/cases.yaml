- input: root = [1,2,3,4], tail = [8,9]
  output: [1, 2, 4, 8, 9]
- input: root = [], tail = []
  output: []
