import sys

print(sorted(set(sys.modules) - {"atexit"}))
