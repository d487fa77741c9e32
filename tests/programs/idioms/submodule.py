import collections

print(isinstance([], collections.abc.Sequence))
