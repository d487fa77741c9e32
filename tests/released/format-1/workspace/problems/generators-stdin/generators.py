import random as shared


def _text(numbers):
    return f"{len(numbers)}\n{' '.join(map(str, numbers))}"


def drawn(rng, size=12):
    numbers = [rng.randint(0, 49), rng.randrange(50), rng.choice([1, 2, 3]), int(rng.random() * 50)]
    numbers += rng.sample(range(50), size) + rng.choices(range(50), k=2) + [rng.getrandbits(5)]
    rng.shuffle(numbers)
    return _text([2 * number for number in numbers[:size]])


def global_random():
    return _text([2 * shared.randint(0, 49) for _ in range(6)])


def steps(count, step):
    return _text(range(0, count * step, step))


def rng_last(count, rng):
    return _text([2 * rng.randint(0, 49) for _ in range(count)])


def rng_between(count, rng, below):
    return _text([2 * rng.randrange(below) for _ in range(count)])


def own_seed(seed):
    return _text([2 * shared.Random(seed).randint(0, 49)])


def valid(text):
    return int(text.split()[1]) % 2 == 0
