"""Prints Expert's move. It runs on CPython and on MicroPython.

Usage: expert.py VIEW SEED, with VIEW as hexadecimal bytes.
"""

import sys

from shortfuse.engine.explosiv import SCRATCH_BYTES
from shortfuse.engine.explosiv.computer import Computer
from shortfuse.engine.setup import EXPERT

if __name__ == "__main__":
    view = bytearray(bytes.fromhex(sys.argv[1]))
    *_, move = Computer(bytearray(SCRATCH_BYTES)).think(view, bytearray(), EXPERT, int(sys.argv[2]))
    print(move)
