"""Where things lie: the seats along the top, a row for each line, then the note and the hand."""

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from ..screen import Area

FUSE_LENGTH = const(8)  # in cards, under E7
# In pixels, before `px` scales them for the smallest panel.
_SMALL_ROW = const(14)
_LARGE_ROW = const(24)
_SMALL_FACE = const(20)
_HELD = const(16)  # under a seat's face: the cards that it holds
_LOW_PANEL = const(160)  # every row of one that is lower counts
_SMALL_HAND = const(18)
_MORE_FACE = const(14)
_MORE_HAND = const(18)
_NAME_BESIDE_FACE = const(89)  # the narrowest seat that has it there
_CHARGE_WIDTH = const(9)  # the dynamite at the end of a fuse
_WIDEST_CARD = const(26)


class Layout:
    def __init__(self, canvas: "Canvas", players: int) -> None:
        self._px = px = canvas.px
        self.width = width = canvas.width
        self.lines = lines = players + 1
        self.bottom = canvas.height - canvas.footer
        self.held_height = 9 if canvas.tiny else _HELD - (canvas.height < _LOW_PANEL)
        self.top = px(_SMALL_FACE) + self.held_height + canvas.tiny
        small_hand = 16 if canvas.tiny else _SMALL_HAND
        # The other parts grow in turn, each only if that leaves the rows enough.
        self._room = self.bottom - self.top - small_hand
        self.note_has_own_row = self._takes(canvas.line, _SMALL_ROW)
        if width // players < px(_NAME_BESIDE_FACE):
            self.top += canvas.line * self._takes(canvas.line, _SMALL_ROW)
        large_row = _LARGE_ROW + 3 * canvas.tiny  # its large font is a little over two thirds
        self.top += px(_MORE_FACE) * self._takes(px(_MORE_FACE), large_row)
        least_rows = lines * px(large_row if self._room >= lines * px(large_row) else _SMALL_ROW + 4)
        more_hand = max(0, min(px(_MORE_HAND), self._room - least_rows))
        self.row = (self._room - more_hand) // lines
        self.large_rows = self.row >= px(large_row)

        self.seat_width = width // players
        self.letter_width = px(10) & -2  # even, as pixels are sent in pairs
        self.left = px(46 if self.large_rows else 38)  # where a line's cards begin
        self.totals_x = width - px(53 if self.large_rows else 40) - canvas.tiny * (1 + self.large_rows)
        self.card_height = min(self.row - 1, px(34))
        self.places = lines + 6  # in the longest line that can be
        self.pitch = 0
        self.fit_cards(0, FUSE_LENGTH)

        self.band = self.top + lines * self.row  # the note and the hand
        self.hand_y = self.bottom - small_hand - more_hand
        self.round_width = px(26)
        room = width if self.note_has_own_row else width - self.round_width
        self.hand_pitch = min(room // 8, px(34)) & -2
        self.hand_x = (room - 8 * self.hand_pitch) // 2 & -2
        above = self.hand_y if self.note_has_own_row else self.bottom
        note_y = (self.band + above - canvas.line) // 2
        self.wide_note = (px(3), note_y, width - px(4), canvas.line)
        self.short_note = (px(3), note_y, width - px(4) - self.round_width, canvas.line)  # beside the round

    def _takes(self, more: int, least_row: int) -> bool:
        has_room = self._room - more >= self.lines * self._px(least_row)
        self._room -= more * has_room
        return has_room

    def fit_cards(self, longest: int, fuse_length: int) -> None:
        """Make the cards as wide as leaves room for a whole fuse, and for one more in the longest line."""
        room, px = self.totals_x - self.left, self._px
        places = min(longest + 1, self.places)
        self.pitch = min(px(_WIDEST_CARD), (room - px(_CHARGE_WIDTH)) // max(fuse_length, 6), room // places)

    def row_y(self, line: int) -> int:
        return self.top + line * self.row

    def seat_area(self, seat: int) -> "Area":
        return seat * self.seat_width, 0, self.seat_width, self.top

    def line_area(self, line: int) -> "Area":
        return 0, self.row_y(line), self.width, self.row

    def hand_area(self, card: int, count: int = 1) -> "Area":
        x = self.hand_x + (card - 1) * self.hand_pitch
        return x, self.hand_y, count * self.hand_pitch, self.bottom - self.hand_y
