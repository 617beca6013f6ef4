"""Where things lie: the fuse, a tile for each seat, the stack in play, the note and the hand."""

from ...engine.native import const
from ..style import FOOTER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..effects import Point

SLOTS = const(5)
TAKE_SLOT = const(4)  # beside the four cards of a hand


class Layout:
    def __init__(self, width: int, height: int, players: int) -> None:
        self.is_short = height - FOOTER < 224
        self.tile = width // players
        self._burn = width // 80
        if self.is_short:
            self.cards, self.faces = "small-card", "small-face"
            self.pitch, self.row = 28, 33  # the room for a card and its cursor
            self.top, self.stage, self.hand_y = 11, 59, 59
            stack_x, self.aside_x, self.hand_x = 41, 79, width - 140
            self.note_box = (2, 91, width - 4, 28)
        else:
            self.cards, self.faces = "card", "face"
            self.pitch, self.row = 44, 45
            self.top, self.stage, self.hand_y = 13, 95, 179
            stack_x, self.aside_x, self.hand_x = width // 2, width // 2 + 82, width // 2 - 110
            self.note_box = (2, 140, width - 4, 39)
        self.middle = (stack_x, self.stage + self.row // 2)

    def spark_x(self, cards_left: int) -> int:
        return 14 + cards_left * self._burn

    def at_seat(self, seat: int) -> "Point":
        return seat * self.tile + self.tile // 2, (self.top + self.stage) // 2

    def in_hand(self, slot: int) -> "Point":
        return self.hand_x + slot * self.pitch + self.pitch // 2, self.hand_y + self.row // 2
