- input: {word: 010, times: 10000000000, mark: 7, loud: true, share: 0.5, extra: [1, a]}
  output: "'010' 10000000000 '7' True 0.5 [1, 'a']"
