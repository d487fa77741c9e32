import os

for _ in range(70):
    os.write(2, b"x" * 10**6)
print(3)
