import atexit, io, os, sys

sys.stdout = b = io.StringIO()
atexit.register(lambda: os.write(1, b.getvalue().encode()))
print(1)
