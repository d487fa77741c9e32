with open("twice.in") as given, open("twice.out", "w") as answer:
    print(2 * int(given.read()), file=answer)
