"""Hands a starting interpreter to the judge's runtime, before it runs any script.

Python imports a module of this name at start-up. A forked child that simply returns from it goes
on to run its script exactly as `python solution.py` would.
"""

import os
import sys


def _enter() -> None:
    loaded_by_python = set(sys.modules)
    here = os.path.dirname(os.path.abspath(__file__))
    # The judge may not be installed here, so it goes by a private name, with empty packages.
    folder = here.rsplit(os.sep, 4)[0]
    for name in "", ".languages", ".languages.python":
        package = sys.modules[f"_judge{name}"] = type(sys)(f"_judge{name}")
        package.__path__ = [folder + name.replace(".", os.sep)]
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != here]
    for ours in "PYTHONPATH", "LD_BIND_NOW":
        os.environ.pop(ours, None)
    try:
        roles = __import__("_judge.languages.python.driver.roles", fromlist=["play"])
        roles.play(os.environ.pop("JUDGE_ROLE"), loaded_by_python)
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        sys.stderr.flush()
        os._exit(70)  # Left alone, Python would carry on and run the script unwatched.


_enter()
