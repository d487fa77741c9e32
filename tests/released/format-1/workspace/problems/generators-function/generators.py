import random


def by_name(rng, size=10):
    return {"target": 3, "nums": [rng.randint(0, 10**6) for _ in range(size)]}


def by_position(count, target):
    return list(range(count)), target


def global_random():
    return random.sample(range(100), 5), 1


def no_default_size(size):
    return [size], 1


def valid(nums, target):
    return target > 0 and len(nums) > 0
