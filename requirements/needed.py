"""Prints what the judge needs in a checkout, with the extras that are named as arguments.

`pip install .[extra]` would also bring pytest, which only `pytest --judge` uses.
"""

import sys
import tomllib
from pathlib import Path

pyproject = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))
project = pyproject["project"]
needed = [line for line in project["dependencies"] if not line.startswith("pytest")]
for extra in sys.argv[1:]:
    needed += project["optional-dependencies"][extra]
# The checkout is built in place, and hatchling asks for `editables` to do that.
print(*needed, *pyproject["build-system"]["requires"], "editables", sep="\n")
