for _ in range(10**8):
    print("x" * 30)
