import random

CALLS = ["Log", "note", "digest"]


def drawn(rng, size=10):
    return CALLS, [[], [rng.randint(0, 99) for _ in range(size)], []]


def by_name(first, second):
    return {"calls": CALLS, "arguments": [[], [first, second], []]}


def global_random():
    return CALLS, [[], [random.randint(0, 10**6)], []]


def valid(*values, **named):
    return True
