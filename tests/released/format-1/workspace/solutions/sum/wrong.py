"""Drops the carries.

Expect: WA
"""
a, b = map(int, input().split())
print(a ^ b)
