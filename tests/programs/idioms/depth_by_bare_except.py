def f(n):
    try:
        return f(n + 1)
    except:
        return n


print(f(0))
