- generate: random
  output: crc-f788d53d
- generate: lowest
  output: crc-994d5d45
- generate: highest
  output: crc-b35963ac
- generate: path
  output: crc-bd86d5d7
- generate: star
  output: crc-b298d539
- generate: balanced
  output: crc-3db991ac
- generate: random(n=8, m=9)
  output: crc-a0cc1e6d
- generate: random(n=6, edges=5)
  output: crc-ecb8c5a4
