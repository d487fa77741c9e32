from zlib import crc32


class Log:
    def __init__(self):
        self.seen = []

    def note(self, *numbers):
        self.seen.append(numbers)

    def digest(self):
        return f"crc-{crc32(repr(self.seen).encode()):08x}"
