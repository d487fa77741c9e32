from collections.abc import Sequence

print(isinstance({}, Sequence))
Sequence.register(dict)
