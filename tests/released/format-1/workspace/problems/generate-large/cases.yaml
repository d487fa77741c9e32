- generate: random
  output: crc-be5e8505
