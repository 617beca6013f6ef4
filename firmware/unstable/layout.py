"""Where things lie: the fuse, a tile for each seat, the stack in play, the note and the hand."""

from ...engine.native import const
from ...engine.unstable.rules import DECK_CARDS
from ..style import FOOTER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..effects import Point
    from ..screen import Area

SLOTS = const(5)
TAKE_SLOT = const(4)  # beside the four cards of a hand
NAME_HEIGHT = const(14)
KEG_WIDTH = const(14)
_NARROWEST = const(240)
_LEAST_NOTE = const(28)
# The small height of each part, and its large one.
_STAGE = (18, 41)
_NAME = (0, NAME_HEIGHT)
_HAND = (33, 45)
_FUSE = (0, 15)  # it lies beside a small hand, and above the seats when the hand is large
_FACE = (22, 34)
_FIGURES = (18, 36)  # a seat's sticks and score: side by side, or one above the other


class Layout:
    def __init__(self, width: int, height: int, players: int) -> None:
        self.width = width
        # The parts grow in turn, each if there is still room, and the note takes what is left.
        self._spare = height - FOOTER - _LEAST_NOTE - _STAGE[0] - _HAND[0] - _FACE[0] - _FIGURES[0]
        self.large_stage = self._grows(_STAGE)
        self.has_names = self._grows(_NAME)
        self.large_seats = self._grows(_FACE, _FIGURES)
        self.large_hand = self._grows(_HAND, _FUSE)

        self.tile = width // players
        self.top = _FUSE[self.large_hand]
        self.face_y = self.top + _NAME[self.has_names]
        self.figures_y = self.face_y + _FACE[self.large_seats]
        self.stage = self.figures_y + _FIGURES[self.large_seats]

        self.stage_height = _STAGE[self.large_stage]
        margin = (width - _NARROWEST) // 2
        self.stack_x = margin + (106 if self.large_stage else 76)  # the middle of the top card
        self.tray_x = width - margin // 2 - (51 if self.large_stage else 92)  # discards and defused cards

        self.cards = "card" if self.large_hand else "small-card"
        self.pitch = 44 if self.large_hand else 28  # the room for a card and its cursor
        self.row = _HAND[self.large_hand]
        self.hand_y = height - FOOTER - self.row
        self.hand_x = (width - SLOTS * self.pitch) // (2 if self.large_hand else 1)
        note_y = self.stage + self.stage_height
        self.note_box = (2, note_y, width - 4, self.hand_y - note_y)
        self.on_stack = (self.stack_x, note_y - max(self.row, self.stage_height) // 2)  # where a card lands
        self.seams = (self.hand_y, note_y, self.stage, self.figures_y)

        self.fuse_area = (
            (0, 0, width, self.top) if self.large_hand else (0, self.hand_y, self.hand_x, self.row)
        )
        self.fuse_y = 7 if self.large_hand else self.hand_y + 9
        self._fuse_length = self.fuse_area[2] - KEG_WIDTH - (70 if self.large_hand else 28)

    def _grows(self, *parts: "tuple[int, int]") -> bool:
        more = sum(large - small for small, large in parts)
        if more > self._spare:
            return False
        self._spare -= more
        return True

    def spark_x(self, cards_left: int) -> int:
        return KEG_WIDTH + self._fuse_length * cards_left // DECK_CARDS

    def at_seat(self, seat: int) -> "Point":
        return seat * self.tile + self.tile // 2, (self.top + self.stage) // 2

    def in_hand(self, slot: int) -> "Point":
        return self.hand_x + slot * self.pitch + self.pitch // 2, self.hand_y + self.row // 2

    def seat_area(self, seat: int) -> "Area":
        return seat * self.tile, self.top, self.tile, self.stage - self.top

    def stage_area(self) -> "Area":
        return 0, self.stage, self.width, self.stage_height

    def slot_area(self, slot: int, count: int = 1) -> "Area":
        return self.hand_x + slot * self.pitch, self.hand_y, count * self.pitch, self.row
