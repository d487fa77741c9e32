- input: café
  output: café
