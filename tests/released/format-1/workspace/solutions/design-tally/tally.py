class Tally:
    def __init__(self, start: int):
        self.count = start

    def add(self, amount: int) -> None:
        self.count += amount

    def total(self) -> int:
        return self.count
