def f(seen=[]):
    seen.append(1)
    return seen


print(f())
