from collections import Counter

print(Counter.__doc__ == "changed")
Counter.__doc__ = "changed"
