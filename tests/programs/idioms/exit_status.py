import sys

print(1)
sys.exit(3)
