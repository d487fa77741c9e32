- generate: random
  output: crc-10b64b37
- generate: lowest
  output: crc-a47db089
- generate: highest
  output: crc-45bba296
- generate: descending
  output: crc-df2bb586
- generate: random(t=1)
  output: crc-3cc01cb7
- generate: random(t=3, n=4)
  output: crc-ee26cd95
