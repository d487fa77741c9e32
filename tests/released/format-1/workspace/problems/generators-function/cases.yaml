- generate: by_name
  output: crc-75ed2067
- generate: by_name(size=2)
  output: crc-d6021f10
- generate: by_position(3, 7)
  output: crc-0652c572
- generate: global_random
  output: crc-f970378c
- generate: no_default_size
  output: crc-a0dfc4c7
