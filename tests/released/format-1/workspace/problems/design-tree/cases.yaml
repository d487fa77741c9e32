- input: |
    ["Descent", "step", "step"]
    [[[5,3,8,1]], [], []]
  output: [null, 3, 1]
