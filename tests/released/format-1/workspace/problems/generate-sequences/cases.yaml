- generate: random
  output: crc-26664db1
- generate: lowest
  output: crc-62ec9b23
- generate: highest
  output: crc-6b34b22a
- generate: uniform
  output: crc-1650b3c7
- generate: ascending
  output: crc-4806babf
- generate: descending
  output: crc-9e9bcaf4
- generate: alternating
  output: crc-2a882eea
- generate: random(n=7)
  output: crc-332f67c1
- generate: random(size=4)
  output: crc-46ef3491
- generate: ascending(length=5)
  output: crc-3371204e
- generate: random(spread=3)
  output: crc-7c5b4df6
- generate: random(density=0.3)
  output: crc-b9b07541
