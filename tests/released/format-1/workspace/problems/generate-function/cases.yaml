- generate: random
  output: crc-528d9464
- generate: lowest
  output: crc-9f9b7cb7
- generate: highest
  output: crc-d1b3999d
- generate: left_chain
  output: crc-56f794af
- generate: right_chain
  output: crc-b5e819cd
- generate: zigzag
  output: crc-36aaaa4e
- generate: balanced
  output: crc-2113f3f8
- generate: ascending
  output: crc-e4156e2d
- generate: maze
  output: crc-10c6d56f
- generate: star
  output: crc-865f206f
- generate: random(nodes=3)
  output: crc-1f6942da
- generate: random(size=2)
  output: crc-53c6062f
