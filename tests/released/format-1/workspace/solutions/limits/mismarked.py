# Expect: WA
print("done")
