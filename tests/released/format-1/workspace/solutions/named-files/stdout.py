# Expect: WA
print(8)
