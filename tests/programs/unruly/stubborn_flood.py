import os

for _ in range(10**7):
    try:
        os.write(1, b"x" * 10**6)
    except OSError:
        pass
