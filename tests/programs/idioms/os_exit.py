import os

print(1, flush=True)
print(2)
os._exit(0)
