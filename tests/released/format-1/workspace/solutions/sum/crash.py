# Expect: RE
a, b = map(int, input().split())
print((a + b) * a // a)
