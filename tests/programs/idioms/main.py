import sys

print(__name__, sorted(globals()), len(sys.argv), sys.getprofile())
