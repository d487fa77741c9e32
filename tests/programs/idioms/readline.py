import sys

print(ascii(sys.stdin.readline()), ascii(input()))
