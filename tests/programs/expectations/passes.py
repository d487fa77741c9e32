# Expect: WA
print(sum(map(int, input().split())))
