out = open(1, "w")


def f():
    pass


out.write("kept")
