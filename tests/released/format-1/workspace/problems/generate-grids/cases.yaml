- generate: random
  output: crc-d9195561
- generate: lowest
  output: crc-7d38182d
- generate: highest
  output: crc-041df1af
- generate: dense
  output: crc-10cbb156
- generate: sparse
  output: crc-9a475d9a
- generate: uniform
  output: crc-041df1af
- generate: checkerboard
  output: crc-5f686bcc
- generate: lake
  output: crc-c3001c39
- generate: snake
  output: crc-11b72811
- generate: snake_vertical
  output: crc-252db972
- generate: spiral
  output: crc-48b47998
- generate: maze
  output: crc-2db96daa
- generate: maze(rows=7, cols=6)
  output: crc-91d9450d
- generate: snake(n=5, m=8)
  output: crc-30643490
- generate: spiral(noise=0.1)
  output: crc-c1e8246c
- generate: random(sealed=true)
  output: crc-7bb31fec
- generate: lake(invert=True)
  output: crc-ccd755a3
- generate: random(density=0.7, size=5)
  output: crc-e81451da
