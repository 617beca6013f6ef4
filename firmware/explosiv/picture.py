"""Draws the table: the seats along the top, a row for each line, then a note and the hand."""

from ...engine.explosiv import view as board
from ...engine.native import const
from ..canvas import FIRST_MARK
from ..chrome import ACROSS, UP_DOWN, footer
from ..style import (
    BACKDROP,
    CENTRE,
    FOOTER,
    GREY,
    INK,
    LARGE,
    PANEL,
    PAPER,
    RIGHT,
    SEATS,
    SPARK,
    ink_on,
)
from .controls import CHOOSING_LINE, SETTING_ASIDE
from .layout import LEADER_WIDTH, LETTER_WIDTH

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from .table import ExplosivTable

_EMBER = const(15)  # the palette slot of a line that is a bomb
_ZERO = const(48)
_LETTER_A = const(65)
_ROUND_WIDTH = const(30)
_NAMED_WIDTH = const(70)  # a narrower seat shows only its shape


class Picture:
    def __init__(self, table: "ExplosivTable") -> None:
        self._table = table
        self._layout = table.layout
        self._scene = table.scene
        self._controls = table.controls
        self._one_card = bytearray(1)

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(BACKDROP)
        width = canvas.width
        if canvas.shows(0, 0, width, self._layout.top):
            for seat in range(self._table.players):
                self._draw_seat(canvas, seat)
        # A card's rim reaches a pixel into the row above.
        first = max(0, (canvas.clip[1] - self._layout.top) // self._layout.row)
        for line in range(
            first, min(self._layout.lines, (canvas.clip[3] - self._layout.top) // self._layout.row + 1)
        ):
            self._draw_line(canvas, line)
        if canvas.shows(0, self._layout.band, width, canvas.height):
            self._draw_band(canvas)
            self._draw_keys(canvas)
        flight = self._table.flight
        if flight.is_up:
            self._draw_card(canvas, flight.card, flight.x - flight.width // 2, flight.y - flight.height // 2)
        if self._scene.burst >= 0:
            canvas.sprite(
                "burst",
                0,
                self._layout.left // 2 + 4,
                self._layout.top + self._scene.burst * self._layout.row + self._layout.row // 2,
            )

    def _draw_seat(self, canvas: "Canvas", seat: int) -> None:
        width = self._layout.seat_width - 1
        x = seat * self._layout.seat_width
        if not canvas.shows(x, 0, width, self._layout.top):
            return
        view = self._table.view
        lit = (
            self._scene.leaders[self._scene.scoring] == seat
            if self._scene.scoring >= 0
            else view[board.MOVER] == seat
        )
        ink = ink_on(seat) if lit else PAPER
        canvas.box(x, 0, width, self._layout.top - 1, SEATS + seat if lit else INK)
        style = 0 if self._layout.is_short else LARGE
        pen = canvas.say_number(self._scene.points[seat])
        room = pen.width(style)
        pen.write(x + width - 3 - room, style, room, ink, style)
        if style:
            canvas.sprite("badge", seat, x + 11, 11)
        else:
            canvas.seat_mark(seat, x + 4, 3, ink if lit else SEATS + seat)
        left = 21 if style else 13
        if width >= _NAMED_WIDTH and canvas.say("seat", seat).width() < width - left - 4 - room:
            canvas.pen.write(x + left, 4 * style, width - left - room, ink)
        y = self._layout.top - 15
        ink = ink if lit else SEATS + seat
        if self._scene.scoring >= 0:
            if self._scene.totals[seat]:
                last = board.last_seat(view, self._scene.scoring) == seat
                pen = canvas.say(
                    "sum.last" if last else "sum", self._scene.totals[seat], self._scene.totals[seat] - 2
                )
                pen.write(x, y, width, ink, CENTRE)
            return
        pitch = min(width // 8, 10)
        x += (width - 8 * pitch + pitch - 6) // 2
        for card in range(8):
            if view[board.HANDS + seat] >> card & 1:
                canvas.letter(_ZERO + 1 + card, x, y, ink)
            elif view[board.SET_ASIDE + seat] >> card & 1:
                canvas.letter(_ZERO + 1 + card, x, y, ink if lit else GREY)
                canvas.fill(x - 1, y + 6, 8, 2, ink if lit else SPARK)
            x += pitch

    def _draw_line(self, canvas: "Canvas", line: int) -> None:
        view = self._table.view
        y = self._layout.top + line * self._layout.row
        worth = self._scene.worths[line]
        shut = (self._controls.step == CHOOSING_LINE) and self._controls.shut >> line & 1
        ground = _EMBER if worth < 0 else BACKDROP if shut else PANEL
        canvas.fill(0, y, canvas.width, self._layout.row - 1, ground)
        middle = y + self._layout.row // 2
        chosen = (self._controls.step == CHOOSING_LINE) and line == self._controls.line
        if canvas.clip[0] < self._layout.left and worth:
            if chosen or line == self._scene.scoring:
                canvas.fill(0, y, LETTER_WIDTH, self._layout.row - 1, SPARK)
            canvas.letter(
                _LETTER_A + line, 2, middle - 7, INK if chosen or line == self._scene.scoring else GREY
            )
            if canvas.clip[2] > LETTER_WIDTH:
                self._draw_explosive(canvas, worth, middle)
        length = view[board.LENGTHS + line]
        top = self._layout.card_y(line)
        if length and canvas.shows(self._layout.left, top, canvas.width, self._layout.card_height):
            first = max(0, (canvas.clip[0] - self._layout.left) // self._layout.pitch)
            last = min(length, (canvas.clip[2] - self._layout.left) // self._layout.pitch + 1)
            at = board.CARDS + line * board.LONGEST_LINE
            self._draw_cards(
                canvas, view, at + first, at + last, self._layout.left + first * self._layout.pitch, top
            )
        if view[board.LAST_SEAT] != board.NO_SEAT and board.line_of(view[board.LAST_MOVE]) == line:
            canvas.frame(
                self._layout.card_x(self._table.view[board.LENGTHS + line]) - self._layout.pitch - 1,
                top - 1,
                self._layout.pitch + 1,
                self._layout.card_height + 2,
                PAPER,
                1,
            )
        if self._table.active and self._controls.step != SETTING_ASIDE and length < self._table.players + 7:
            self._draw_place(canvas, line, chosen)
        if self._scene.leads[line] and canvas.shows(
            canvas.width - LEADER_WIDTH, middle - 7, LEADER_WIDTH, 14
        ):
            self._draw_leader(canvas, line, middle)
        if 0 <= self._scene.scoring != line:
            canvas.dim(0, y, canvas.width, self._layout.row - 1, BACKDROP)
        elif shut:
            # The cards stay clear: they say why.
            canvas.dim(LETTER_WIDTH, y, self._layout.left - LETTER_WIDTH - 1, self._layout.row - 1, BACKDROP)

    def _draw_explosive(self, canvas: "Canvas", worth: int, y: int) -> None:
        large = self._layout.row > 24
        x = self._layout.left // 2 + 5
        canvas.sprite("bomb" if worth < 0 else "suitcase", large, x, y)
        if not canvas.shows(0, y - 9, self._layout.left, 20):
            return
        if large and worth > 0:
            canvas.numeral(worth, x - 1, y + 2, INK, False, True)
        elif large:
            canvas.say_number(worth).write(x - 15, y - 9, 24, PAPER, LARGE | CENTRE)
        else:
            canvas.say_number(worth, True).write(
                x - (8 if worth > 0 else 1), y - 6, 14, INK if worth > 0 else PAPER
            )

    def _draw_card(self, canvas: "Canvas", card: int, x: int, y: int) -> None:
        self._one_card[0] = card
        self._draw_cards(canvas, self._one_card, 0, 1, x, y)

    def _draw_cards(self, canvas: "Canvas", cards: bytearray, start: int, end: int, x: int, y: int) -> None:
        pitch, height = self._layout.pitch, self._layout.card_height
        style = LARGE if height > 22 else 0
        if style:
            digit_x, digit_y = (pitch - 9) // 2, y + (height - 23) // 2 - 2
            mark_x, mark_y = (pitch - 8) // 2, digit_y + 14
        else:
            digit_x, digit_y = (pitch - 15) // 2 + 1, y + height // 2 - 7
            mark_x, mark_y = digit_x + 6, digit_y + 1
        for at in range(start, end):
            seat = cards[at] >> 4
            ink = ink_on(seat)
            canvas.fill(x + 1, y, pitch - 3, height, SEATS + seat)
            canvas.fill(x, y + 1, pitch - 1, height - 2, SEATS + seat)
            canvas.letter(_ZERO + (cards[at] & 15), x + digit_x, digit_y, ink, style)
            canvas.letter(FIRST_MARK + seat, x + mark_x, mark_y, ink, 0)
            x += pitch

    def _draw_place(self, canvas: "Canvas", line: int, chosen: bool) -> None:
        x = self._layout.card_x(self._table.view[board.LENGTHS + line])
        y = self._layout.card_y(line)
        width = self._layout.pitch - 1
        if not canvas.shows(x - 1, y - 1, width + 2, self._layout.card_height + 2):
            return
        blocked = self._controls.shut >> line & 1
        if chosen and not blocked:
            self._draw_card(canvas, self._table.seat << 4 | self._controls.card, x, y)
        if chosen:
            canvas.frame(x - 1, y - 1, width + 2, self._layout.card_height + 2, SPARK)
        elif not blocked:
            canvas.frame(x, y, width, self._layout.card_height, GREY, 1)
        if blocked:
            canvas.say("blocked").write(
                x, y + self._layout.card_height // 2 - 7, width, PAPER if chosen else GREY, CENTRE
            )

    def _draw_leader(self, canvas: "Canvas", line: int, middle: int) -> None:
        seat = self._scene.leaders[line]
        x = canvas.width - LEADER_WIDTH
        canvas.box(x, middle - 7, LEADER_WIDTH - 1, 14, INK)
        if seat == board.NO_SEAT:
            canvas.say("tied").write(x, middle - 7, LEADER_WIDTH - 1, GREY, CENTRE)
        else:
            canvas.seat_mark(seat, x + 2, middle - 4, SEATS + seat)
            canvas.say_number(self._scene.leads[line]).write(x + 10, middle - 7, 14, PAPER, RIGHT)

    def _draw_band(self, canvas: "Canvas") -> None:
        view = self._table.view
        width = canvas.width
        height = canvas.height - FOOTER - self._layout.band
        if self._scene.scoring >= 0:
            self._table.say_note(canvas).wrap(2, self._layout.band, width - 4, height, PAPER, LARGE | CENTRE)
            return
        y = self._layout.band + 1 + self._layout.is_short
        pen = canvas.say("fraction", view[board.ROUND], view[board.ROUNDS])
        pen.write(width - _ROUND_WIDTH, y, _ROUND_WIDTH - 3, GREY, RIGHT)
        # A short panel has room for the hand or the note.
        in_hand = self._table.active and self._controls.step != CHOOSING_LINE
        if not (self._layout.is_short and in_hand):
            self._table.say_note(canvas).write(
                3, y, width - _ROUND_WIDTH, SPARK if self._table.note == "refusal" else PAPER
            )
        if self._table.seat >= 0 and (in_hand or not self._layout.is_short):
            first = max(0, (canvas.clip[0] - self._layout.hand_left) // self._layout.hand_pitch)
            for card in range(
                first, min(8, (canvas.clip[2] - self._layout.hand_left) // self._layout.hand_pitch + 1)
            ):
                if view[board.HANDS + self._table.seat] >> card & 1:
                    self._draw_in_hand(canvas, card + 1)

    def _draw_in_hand(self, canvas: "Canvas", card: int) -> None:
        x = self._layout.hand_left + (card - 1) * self._layout.hand_pitch - 1
        width = self._layout.hand_pitch
        height = 18 if self._layout.is_short else 32
        chosen = card == self._controls.card
        y = canvas.height - FOOTER - height - (4 if chosen and not self._layout.is_short else 0)
        if not canvas.shows(x, y, width, height):
            return
        ink = ink_on(self._table.seat)
        if chosen:
            canvas.box(x, y, width, height, SPARK if self._table.active else GREY)
        canvas.box(x + 2, y + 2, width - 4, height - 4, PAPER if chosen else SEATS + self._table.seat)
        if self._layout.is_short:
            canvas.letter(_ZERO + card, x + 5, y + 2, INK if chosen else ink)
            canvas.seat_mark(self._table.seat, x + 13, y + 6, SEATS + self._table.seat if chosen else ink)
        else:
            canvas.sprite("digit", card, x + width // 2 + 3, y + 18, INK if chosen else ink)
            canvas.seat_mark(self._table.seat, x + 4, y + 4, SEATS + self._table.seat if chosen else ink)

    def _draw_keys(self, canvas: "Canvas") -> None:
        if self._controls.step == CHOOSING_LINE:
            footer(canvas, UP_DOWN, "key.play", "key.back")
        elif self._table.active:
            footer(
                canvas,
                ACROSS,
                "key.aside" if (self._controls.step == SETTING_ASIDE) else "key.choose",
                "key.menu",
            )
        else:
            footer(canvas, 0, "key.next-one" if self._scene.scoring >= 0 else "", "key.menu")
