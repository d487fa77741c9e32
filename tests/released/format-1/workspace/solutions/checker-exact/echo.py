# Expect: WA
import sys

sys.stdout.write(sys.stdin.read())
