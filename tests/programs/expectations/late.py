print(3)
# Expect: WA
