import math

math.pi += 1
print(math.pi)
