from ...engine.setup import EASY, PERSON, Setup

STEPS = (b"\x03", b"\x01", b"\x03")
LOW = (0,)


def setup():
    return Setup("sticks", bytes((PERSON, EASY)), bytes((7,)), 0)
