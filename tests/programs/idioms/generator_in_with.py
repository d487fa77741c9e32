class Noisy:
    def __enter__(self):
        pass

    def __exit__(self, *details):
        print("left")


def g():
    with Noisy():
        yield


it = g()
next(it)
