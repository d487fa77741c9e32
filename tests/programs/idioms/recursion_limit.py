import sys


def depth(n):
    return n and 1 + depth(n - 1)


sys.setrecursionlimit(5000)
print(depth(3000))
