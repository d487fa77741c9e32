- input: go
  output: done
