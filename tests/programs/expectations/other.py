# Expect: WA
print(1 // (len(input()) - 3))
