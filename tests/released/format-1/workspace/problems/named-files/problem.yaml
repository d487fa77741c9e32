title: Twice
url: https://example.org/twice
site: generic
limits:
  time: 2s
  memory: 128MB
files:
  input: twice.in
  output: twice.out
