def additions(rng, size=20):
    amounts = [[rng.randint(0, 9)] for _ in range(size)]
    return ["Tally", *["add"] * size, "total"], [[0], *amounts, []]
