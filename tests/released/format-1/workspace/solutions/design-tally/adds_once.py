# Expect: WA
class Tally:
    def __init__(self, start):
        self.start, self.last = start, 0

    def add(self, amount):
        self.last = amount

    def total(self):
        return self.start + self.last
