import os

print(3, flush=True)
os.kill(os.getpid(), 11)
