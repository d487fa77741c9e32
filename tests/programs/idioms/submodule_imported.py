from collections.abc import Sequence

print(isinstance([], Sequence))
