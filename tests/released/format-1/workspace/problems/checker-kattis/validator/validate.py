import sys

with open(sys.argv[1]) as given:
    total = int(given.read())
shares = [int(word) for word in sys.stdin.read().split()]
sys.exit(42 if sum(shares) == total and sys.argv[4:] == ["parts", str(len(shares))] else 43)
