- generate: drawn
  output: [null, null, crc-9cb68a63]
- generate: drawn(size=2)
  output: [null, null, crc-726d8e99]
- generate: by_name(3, 4)
  output: [null, null, crc-c52fa0d4]
- generate: global_random
  output: [null, null, crc-61cea21f]
