"""Code that runs beside a solution: standard library only, Python 3.8 and PyPy included."""
