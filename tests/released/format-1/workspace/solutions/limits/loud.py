# Expect: OLE
print("x" * 3_000_000)
