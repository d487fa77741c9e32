import os
from io import IOBase


class Writer(IOBase):
    def flush(self):
        os.write(1, b"late")


out = Writer()
