- input: {nums: [1, 1, 2]}
  output: 2
