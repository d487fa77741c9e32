import sys

sys.exit(42 if input() + "\n" == open(sys.argv[2]).read() else 43)
