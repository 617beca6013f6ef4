"""Draws the lines: for each its suitcase or bomb, its cards, what is left of its fuse, and its totals."""

from ...engine.explosiv import view as board
from ...engine.explosiv.view import CARDS, LAST_MOVE, LAST_SEAT, LENGTHS, LONGEST_LINE
from ...engine.game import NO_SEAT
from ...engine.native import const
from ..style import BACKDROP, CENTRE, GREY, INK, LARGE, PANEL, PAPER, RAISED, SEATS, SPARK, ink_on
from ..surface import FIRST_MARK
from .controls import CHOOSING_CARD, CHOOSING_LINE
from .layout import LETTER_WIDTH
from .scene import NO_LINE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from .scene import Standing
    from .table import ExplosivTable

# Palette slots.
_RED = const(4)
_LEATHER = const(13)
_STRAP = const(14)
_EMBER = const(15)

ZERO = const(48)
_LETTER_A = const(65)


class Lines:
    def __init__(self, table: "ExplosivTable") -> None:
        self._table = table
        self._view = table.view
        self._layout = table.layout
        self._scene = table.scene
        self._controls = table.controls
        self._one_card = bytearray(1)

    def draw(self, canvas: "Canvas") -> None:
        """Draw the lines, and then what flies or bursts over the whole table."""
        layout, clip = self._layout, canvas.clip
        first = max(0, (clip[1] - layout.top) // layout.row)
        for line in range(first, min(layout.lines, (clip[3] - 1 - layout.top) // layout.row + 1)):
            self._draw_line(canvas, line, layout.top + line * layout.row)
        flight = self._table.flight
        if flight.is_up:
            self._draw_card(canvas, flight.card, flight.x - flight.width // 2, flight.y - flight.height // 2)
        if self._scene.burst != NO_LINE:
            y = layout.row_y(self._scene.burst) + layout.row // 2
            canvas.sprite("burst", 0, (LETTER_WIDTH + layout.left) // 2, y)

    def _draw_line(self, canvas: "Canvas", line: int, y: int) -> None:
        layout, scene = self._layout, self._scene
        controls, clip = self._controls, canvas.clip
        standing = scene.standings[line]
        ground = _EMBER if standing.worth < 0 else PANEL
        canvas.fill(0, y, canvas.width, layout.row, ground)
        if not standing.worth:
            return
        placing = controls.step == CHOOSING_LINE
        chosen = placing and line == controls.line
        shut = controls.shut >> line & 1
        if chosen and not shut:
            standing = controls.previews[line]
        if clip[0] < layout.left:
            self._draw_head(canvas, line, y, standing.worth, chosen or line == scene.scoring)
            if placing and shut:
                canvas.dim(LETTER_WIDTH, y, layout.left - LETTER_WIDTH, layout.row, ground)
        if clip[2] > layout.left and clip[0] < layout.totals_x:
            self._draw_body(canvas, line, chosen, shut and (placing or controls.step == CHOOSING_CARD))
        if clip[2] > layout.totals_x:
            self._draw_totals(canvas, standing, y, chosen and not shut)
        if scene.scoring != NO_LINE and scene.scoring != line:
            canvas.dim(0, y, canvas.width, layout.row, BACKDROP)

    def _draw_head(self, canvas: "Canvas", line: int, y: int, worth: int, lit: bool) -> None:
        layout = self._layout
        if lit:
            canvas.fill(0, y, LETTER_WIDTH, layout.row, SPARK)
        y += layout.row // 2
        canvas.letter(_LETTER_A + line, 2, y - 7, INK if lit else PAPER)
        if canvas.clip[2] > LETTER_WIDTH:
            large = layout.large_rows
            x = (LETTER_WIDTH + layout.left) // 2
            canvas.sprite("bomb" if worth < 0 else "suitcase", large, x, y)
            if worth < 0:
                canvas.figure(
                    worth, x - 4 if large else x + 2, y - (9 if large else 7), PAPER, large | CENTRE
                )
            else:
                canvas.figure(worth, x, y - (7 if large else 6), INK, large | CENTRE, True)

    def _draw_body(self, canvas: "Canvas", line: int, chosen: bool, shut: int) -> None:
        view, layout, clip = self._view, self._layout, canvas.clip
        length, pitch, height = view[LENGTHS + line], layout.pitch, layout.card_height
        x, y = layout.left + length * pitch, layout.card_y(line)
        if length and clip[0] < x:
            first = max(0, (clip[0] - layout.left) // pitch)
            last = min(length, (clip[2] - 1 - layout.left) // pitch + 1)
            at = CARDS + line * LONGEST_LINE
            self._draw_cards(canvas, view, at + first, at + last, layout.left + first * pitch, y)
            if view[LAST_SEAT] != NO_SEAT and board.line_of(view[LAST_MOVE]) == line:
                canvas.frame(x - pitch, y, pitch - 1, height, PAPER, 1)
        if clip[2] <= x or x + pitch > layout.totals_x:
            return
        if self._scene.scoring == NO_LINE and length < self._scene.fuse_length:
            self._draw_fuse(
                canvas, x, y + height // 2, self._scene.fuse_length - length, not (shut or chosen)
            )
        if shut:
            canvas.box(x, y, pitch - 1, height, BACKDROP)
            canvas.say("blocked").write(
                x, y + (height - 14) // 2, pitch - 1, PAPER if chosen else GREY, CENTRE
            )
        elif chosen:
            self._draw_card(canvas, self._table.seat << 4 | self._controls.card, x, y)
        if chosen:
            canvas.frame(x, y, pitch - 1, height, SPARK, 2 if height > 24 else 1)

    def _draw_fuse(self, canvas: "Canvas", x: int, y: int, places: int, sparkling: bool) -> None:
        """Draw a length of rope for each card that it takes to reach the dynamite."""
        pitch, large = self._layout.pitch, self._layout.large_rows
        end = x + places * pitch
        canvas.fill(x, y - 1, end - x, 2, _STRAP)
        for place in range(min(places, (canvas.clip[2] - x) // pitch + 1)):
            canvas.fill(x + place * pitch, y - 1, pitch - 3, 2, _LEATHER)
        half = 9 if large else 5
        canvas.fill(end + 1, y - half, 6, 2 * half, _RED)
        canvas.fill(end + 1, y - 1, 6, 2, PAPER)
        if sparkling:
            canvas.sprite("spark", large, x + 6, y)

    def _draw_card(self, canvas: "Canvas", card: int, x: int, y: int) -> None:
        self._one_card[0] = card
        self._draw_cards(canvas, self._one_card, 0, 1, x, y)

    def _draw_cards(self, canvas: "Canvas", cards: bytearray, start: int, end: int, x: int, y: int) -> None:
        layout = self._layout
        pitch, height = layout.pitch, layout.card_height
        # The seat's shape goes under the number, or else beside it.
        style = LARGE * (layout.large_rows or (pitch > 19 and height > 15))
        if layout.large_rows:
            digit_x, digit_y = (pitch - 9) // 2, y + (height - 24) // 2 - 1
            mark_x, mark_y = (pitch - 8) // 2, digit_y + 14
        else:
            digit_x, digit_y = (pitch - 13) // 2 - 2 * style, y + (height - 13) // 2 - 1 - style
            mark_x, mark_y = digit_x + 6 + 3 * style, digit_y + 1 + 2 * style
        for at in range(start, end):
            seat = cards[at] >> 4
            ink = ink_on(seat)
            canvas.fill(x + 1, y, pitch - 3, height, SEATS + seat)
            canvas.fill(x, y + 1, pitch - 1, height - 2, SEATS + seat)
            canvas.letter(ZERO + (cards[at] & 15), x + digit_x, digit_y, ink, style)
            canvas.letter(FIRST_MARK + seat, x + mark_x, mark_y, ink, 0)
            x += pitch

    def _draw_totals(self, canvas: "Canvas", standing: "Standing", y: int, is_preview: bool) -> None:
        """Draw the viewer's total, and beside it the strongest rival's."""
        layout, seat = self._layout, self._table.seat
        x = layout.totals_x
        canvas.fill(x, y, canvas.width - x, layout.row, SPARK if is_preview else BACKDROP)
        if is_preview and layout.large_rows:
            canvas.fill(x + 1, y + 1, canvas.width - x - 2, layout.row - 2, RAISED)  # a crown is lost on gold
        y += layout.row // 2
        own_width = 20 if layout.large_rows else 15
        x += layout.large_rows
        if standing.own_total:
            self._draw_total(canvas, seat, standing.own_total, x, y, own_width, standing.leader == seat)
        if standing.rival_total:
            rival, width = standing.rival, own_width + 7 + 2 * layout.large_rows
            x += own_width + layout.large_rows
            self._draw_total(canvas, rival, standing.rival_total, x, y, width, standing.leader == rival)

    def _draw_total(
        self, canvas: "Canvas", seat: int, total: int, x: int, y: int, width: int, leads: bool
    ) -> None:
        """The leader's is in their colour and, given room, wears a crown."""
        large = self._layout.large_rows
        ink = ink_on(seat) if leads else PAPER
        y -= 6
        canvas.box(x, y, width, 18 if large else 13, SEATS + seat if leads else INK)
        if leads and large:
            canvas.sprite("crown", 0, x + width // 2, y - 3)
        if seat != self._table.seat:
            canvas.seat_mark(seat, x + 1 + large, y + (6 if large else 3), ink if leads else SEATS + seat)
            x += 7 + large
            width -= 7 + large
        canvas.figure(total, x + width // 2, y - 1 + large, ink, large | CENTRE)
