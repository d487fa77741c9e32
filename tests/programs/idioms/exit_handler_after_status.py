import atexit
import sys

atexit.register(print, "handled")


def finish():
    sys.exit(4)


finish()
