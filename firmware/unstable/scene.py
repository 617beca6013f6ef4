"""What an animation puts on the table besides the view, and the pictures that it may use."""

from ...engine.native import const

# Moods, which are also the sprites to draw on a blank face.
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
        self._players = players
        self.phase = AT_REST
        self.clear()

    def clear(self) -> None:
        self.moods = bytearray(self._players)  # where an event overrules the usual one
        self.is_blasting = False
        self.is_scoring = False
        self.gains: "list[int]" = []  # what the seats have scored so far in a detonation
