"""Where things lie: the seats along the top, a row for each line, then the note and the hand."""

from ...engine.native import const
from ..style import FOOTER

LETTER_WIDTH = const(10)  # even, as pixels are sent in pairs
LEADER_WIDTH = const(27)


class Layout:
    def __init__(self, width: int, height: int, players: int) -> None:
        self.is_short = short = height - FOOTER < 184
        self.lines = players + 1
        self.seat_width = width // players
        self.top = 27 if short else 37
        self.band = height - FOOTER - (18 if short else 52)  # where the note and the hand are
        self.row = (self.band - self.top) // self.lines
        self.left = 56 if self.row > 24 else 41
        self.pitch = min(24, (width - self.left - LEADER_WIDTH) // (players + 7))
        self.card_height = min(self.row - (1 if short else 4), 32)
        self.hand_pitch = 25 if short else min(width // 8, 32)
        self.hand_left = 2 if short else (width - 8 * self.hand_pitch) // 2 + 1
        self.hand_height = 18 if short else 36
        self.hand_y = height - FOOTER - self.hand_height
        self.note_box = (0, self.band, width, 18 if short else 16)

    def row_y(self, line: int) -> int:
        return self.top + line * self.row

    def card_x(self, place: int) -> int:
        return self.left + self.pitch * place

    def card_y(self, line: int) -> int:
        return self.top + line * self.row + (self.row - self.card_height) // 2

    def hand_x(self, card: int) -> int:
        return self.hand_left + (card - 1) * self.hand_pitch - 1
