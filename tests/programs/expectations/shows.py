"""Expect: WA"""

print(3)
