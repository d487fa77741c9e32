"""The supervisor: standard library only, Python 3.8 and PyPy included."""
