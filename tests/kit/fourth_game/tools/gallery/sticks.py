from ...engine.setup import Setup


def fullest():
    return Setup("sticks", bytes(3), bytes((11,)), 0), b""


def scenes(pilot):
    pilot.start(*fullest())
    yield "opening"
