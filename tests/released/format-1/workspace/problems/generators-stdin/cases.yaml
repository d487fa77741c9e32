- generate: drawn
  output: crc-95e62461
- generate: drawn(size=3)
  output: crc-299a4d41
- generate: drawn(4)
  output: crc-1fc04a6e
- generate: drawn(seed=5)
  output: crc-128cc37c
- generate: global_random
  output: crc-e4caf02e
- generate: steps(5, 3)
  output: crc-9ef8f40d
- generate: steps(2 * 3, step=2)
  output: crc-a6470160
- generate: rng_last(3)
  output: crc-8891c229
- generate: rng_between(2, 50)
  output: crc-8571e9a8
- generate: own_seed(seed=9)
  output: crc-e034f4d1
- generate: random
  output: crc-c929c1a6
- generate: random(seed=1)
  output: crc-55a57444
- generate: random(seed=2)
  output: crc-95c595a8
- generate: random(seed=3)
  output: crc-0af8b2ea
