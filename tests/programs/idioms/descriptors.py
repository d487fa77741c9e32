import os

print(os.open(os.devnull, 0), os.isatty(0))
