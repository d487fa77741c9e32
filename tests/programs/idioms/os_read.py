import os

print(os.read(0, os.fstat(0).st_size))
