"""What the picture shows besides the view, and the numbers of its sprites and colours."""

from ...engine.native import const
from ...engine.setup import PERSON
from ...engine.unstable import stick_of

# Palette slots.
RED = const(4)
BLUE = const(5)
EMBER = const(13)
FLAME = const(15)

# The sprites of faces: six characters at ease, the same with a blank face, and the moods to draw on that.
_A_PERSON = const(5)  # after the five sticks
BLANK = const(6)
WORRIED = const(12)
GLAD = const(13)
DAZED = const(14)

# Among the cards' sprites.
FACE_DOWN = const(3)  # no card has three sticks
EDGE_ON = const(9)
BUNDLE = const(10)

# What the table is doing.
AT_REST = const(0)
ACTING = const(1)
AWAITING_PRESS = const(2)  # a detonation's scores are up


class Scene:
    def __init__(self, players: int) -> None:
        self.faces = bytes(players)
        self.phase = AT_REST
        self.clear()

    def cast(self, seats: "bytes | bytearray") -> None:
        self.faces = bytes(
            _A_PERSON if level == PERSON else stick_of(level, seat) for seat, level in enumerate(seats)
        )

    def clear(self) -> None:
        self.moods = bytearray(len(self.faces))  # where an event overrules the usual one
        self.is_blasting = False
        self.is_scoring = False
        self.gains: "list[int]" = []  # what the seats have scored so far in a detonation
