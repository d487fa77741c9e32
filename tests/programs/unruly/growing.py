kept = [bytearray(b"x") * 10**6 for _ in range(600)]
