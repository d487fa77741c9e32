def numbers():
    yield from input().split()


print(next(numbers()))
