import sys
from zlib import crc32

print(f"crc-{crc32(sys.stdin.buffer.read()):08x}")
