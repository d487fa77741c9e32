import sys

print("abc", flush=True)
sys.stdout.seek(0)
print("x", end="")
