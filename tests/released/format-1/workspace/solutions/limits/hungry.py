# Expect: MLE
print(len(b"x" * 100_000_000))
