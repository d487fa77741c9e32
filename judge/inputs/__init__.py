"""Makes inputs: from a problem's constraints, or from its generators.py."""
