- generate: random
  output: crc-0e5bccab
- generate: lowest
  output: crc-6808585e
- generate: highest
  output: crc-cd9ec57b
- generate: random()
  output: crc-702d16fd
- generate: random(seed=1)
  output: crc-0e9b07f6
- generate: random( seed = 2 )
  output: crc-6b7148fd
- generate: random(n=10**3)
  output: crc-b975cad0
- generate: random(spread=2)
  output: crc-cf752669
- generate: random(density=0.5)
  output: crc-f05966eb
