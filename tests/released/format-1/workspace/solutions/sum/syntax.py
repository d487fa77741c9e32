# Expect: CE
print(sum(
