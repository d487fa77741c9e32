function: {name: squeeze, params: {nums: "int[]"}, returns: int}
checker: check.py
