"""Where things lie: the seats along the top, a row for each line, then the note and the hand."""

from ...engine.native import const
from ..style import FOOTER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..screen import Area

LETTER_WIDTH = const(10)  # even, as pixels are sent in pairs
STRIP = const(12)  # under a seat's face: the cards that it holds
NOTE_HEIGHT = const(14)
FUSE_LENGTH = const(8)  # in cards, under E7
_CHARGE_WIDTH = const(9)  # the dynamite at the end of a fuse
_WIDEST_CARD = const(26)
# Each part has a small size and a large.
_SMALL_ROW = const(14)
_LARGE_ROW = const(25)
_SMALL_SEATS = const(31)
_LARGE_SEATS = const(46)
_SMALL_HAND = const(18)
_LARGE_HAND = const(36)


class Layout:
    def __init__(self, width: int, height: int, players: int) -> None:
        self.width = width
        self.lines = lines = players + 1
        self.bottom = height - FOOTER
        # The other parts grow in turn, each only if that leaves the rows enough.
        room = self.bottom - _SMALL_SEATS - _SMALL_HAND
        self.note_has_own_row = room - NOTE_HEIGHT >= lines * _SMALL_ROW
        room -= NOTE_HEIGHT * self.note_has_own_row
        self.large_faces = room - (_LARGE_SEATS - _SMALL_SEATS) >= lines * _LARGE_ROW
        self.top = _LARGE_SEATS if self.large_faces else _SMALL_SEATS
        room -= self.top - _SMALL_SEATS
        self.large_hand = room - (_LARGE_HAND - _SMALL_HAND) >= lines * _LARGE_ROW
        hand_height = _LARGE_HAND if self.large_hand else _SMALL_HAND
        self.row = (room - (hand_height - _SMALL_HAND)) // lines
        self.large_rows = self.row >= _LARGE_ROW

        self.seat_width = width // players
        self.left = 46 if self.large_rows else 38  # where a line's cards begin
        self.totals_x = width - (52 if self.large_rows else 37)
        self.card_height = min(self.row - 1, 34)
        self.pitch = 0
        self.fit_cards(0)

        self.band = self.top + lines * self.row  # the note and the hand
        self.hand_y = self.bottom - hand_height
        self.hand_pitch = min(width // 8, 34) & -2 if self.note_has_own_row else (width - 32) // 8 & -2
        self._hand_left = (width - 8 * self.hand_pitch) // 2 if self.note_has_own_row else 0
        above = self.hand_y if self.note_has_own_row else self.bottom
        self.note_box = (0, (self.band + above - NOTE_HEIGHT) // 2, width, NOTE_HEIGHT)
        self.seams = (self.hand_y,) + tuple(self.row_y(line) for line in range(lines, 0, -1))

    def fit_cards(self, longest: int) -> None:
        """Make the cards as wide as leaves room for a whole fuse, and for one more in the longest line."""
        room = self.totals_x - self.left
        places = min(longest + 1, self.lines + 6)
        self.pitch = min(_WIDEST_CARD, (room - _CHARGE_WIDTH) // FUSE_LENGTH, room // places)

    def row_y(self, line: int) -> int:
        return self.top + line * self.row

    def card_x(self, place: int) -> int:
        return self.left + self.pitch * place

    def card_y(self, line: int) -> int:
        return self.top + line * self.row + (self.row - self.card_height) // 2

    def hand_x(self, card: int) -> int:
        return self._hand_left + (card - 1) * self.hand_pitch

    def seat_area(self, seat: int) -> "Area":
        return seat * self.seat_width, 0, self.seat_width, self.top

    def line_area(self, line: int) -> "Area":
        return 0, self.row_y(line), self.width, self.row

    def hand_area(self, card: int) -> "Area":
        return self.hand_x(card), self.hand_y, self.hand_pitch, self.bottom - self.hand_y
