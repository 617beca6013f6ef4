"""Paints the lines: for each its suitcase or bomb, its cards, what is left of its fuse, and its totals."""

from ...engine.explosiv import view as board
from ...engine.explosiv.view import CARDS, LAST_MOVE, LAST_SEAT, LENGTHS, LONGEST_LINE
from ...engine.game import NO_SEAT
from ...engine.native import const
from ..layer import Layer
from ..style import BACKDROP, CENTRE, GREY, INK, LARGE, PANEL, PAPER, SEATS, SPARK, ink_on
from .controls import CHOOSING_CARD, CHOOSING_LINE
from .scene import NO_LINE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..effects import Point
    from .scene import Standing
    from .table import ExplosivTable

# Palette slots.
_RED = const(4)
_LEATHER = const(13)
_EMBER = const(15)

_LETTER_A = const(65)


class Lines:
    def __init__(self, table: "ExplosivTable") -> None:
        self._table = table
        self._view = table.view
        self._layout = layout = table.layout
        self._scene = table.scene
        self._controls = table.controls
        self._heads = Layer(table, 2 * layout.lines, 3, self._paint_head)
        self._cards = Layer(table, layout.lines, 3 * layout.places + 1, self._paint_cards)
        self._ends = Layer(table, layout.lines, 4, self._paint_next_place)
        self._totals = Layer(table, layout.lines, 7, self._paint_totals)
        self._painted: "list[object]" = [None] * layout.lines  # what each line's cards were painted from
        self._worths = [0] * layout.lines  # as the heads show them
        for name in ("suitcase", "bomb", "spark"):
            self._heads.keep(name, layout.large_rows)
        self._heads.keep("crown", 0)

    def next_place(self, line: int) -> "Point":
        layout = self._layout
        x = layout.left + self._view[LENGTHS + line] * layout.pitch
        return x + layout.pitch // 2, layout.row_y(line) + layout.row // 2

    def show(self) -> None:
        for line in range(self._layout.lines):
            self.show_line(line)

    def show_line(self, line: int) -> None:
        view, scene, start = self._view, self._scene, CARDS + line * LONGEST_LINE
        cards = view[start : start + view[LENGTHS + line]]
        looks = (
            cards,
            self._layout.pitch,
            scene.fuse_length,
            scene.scoring,
            self._is_latest(line),
            not scene.standings[line].worth,
        )
        if looks != self._painted[line]:  # a long line is slow to paint
            self._painted[line] = looks
            self._cards.repaint(line)
        self._heads.repaint(line)
        self.show_choice(line)

    def show_choice(self, line: int) -> None:
        """Show what differs in a line while the cursor is on it."""
        if self._standing(line).worth != self._worths[line]:
            self._heads.repaint(line)
        self._heads.repaint(self._layout.lines + line)
        self._totals.repaint(line)
        self.show_next_place(line)

    def show_next_place(self, line: int) -> None:
        self._ends.repaint(line)

    def _paint_next_place(self, layer: Layer, line: int) -> None:
        """Paint the end of a line: the card that would go there, a cross if it may not, or the fuse."""
        controls, scene, layout = self._controls, self._scene, self._layout
        length = self._view[LENGTHS + line]
        if length == layout.places or scene.scoring != NO_LINE or not scene.standings[line].worth:
            return
        is_chosen = controls.step == CHOOSING_LINE and line == controls.line
        x, y = layout.left + length * layout.pitch, layout.row_y(line)
        middle, height = y + layout.row // 2, layout.card_height
        y += (layout.row - height) // 2
        if controls.shut >> line & 1 and (controls.step == CHOOSING_LINE or controls.step == CHOOSING_CARD):
            layer.box(x, y, layout.pitch - 1, height, BACKDROP)
            layer.sprite("cross", 0, x + layout.pitch // 2, middle, PAPER if is_chosen else GREY)
        elif is_chosen:
            self.paint_card(layer, self._table.seat << 4 | controls.card, True, x, y, layout.pitch, height)
        elif length < scene.fuse_length:
            layer.fill(x, middle - 1, layout.pitch - 2, 2, _LEATHER)
            layer.sprite("spark", layout.large_rows, x + layer.px(6), middle)
        if is_chosen:
            layer.frame(x, y, layout.pitch - 1, height, SPARK, 1 + (layout.large_rows and not layer.tiny))

    def _paint_cards(self, layer: Layer, line: int) -> None:
        """Paint a line's cards, and a length of rope for each more that it takes to reach the dynamite."""
        layout, scene, px = self._layout, self._scene, layer.px
        if not self._is_in_view(line) or not scene.standings[line].worth:
            return
        length, pitch, height = self._view[LENGTHS + line], layout.pitch, layout.card_height
        x, y = layout.left, layout.row_y(line) + (layout.row - height) // 2
        for place in range(length):
            self.paint_card(
                layer, self._view[CARDS + line * LONGEST_LINE + place], False, x, y, pitch, height
            )
            x += pitch
        if self._is_latest(line):
            layer.frame(x - pitch, y, pitch - 1, height, PAPER, 1)
        if scene.scoring == NO_LINE and length < scene.fuse_length:
            y, half = layout.row_y(line) + layout.row // 2, px(9 if layout.large_rows else 5)
            for _ in range(length + 1, scene.fuse_length):
                x += pitch
                layer.fill(x, y - 1, pitch - 2, 2, _LEATHER)
            layer.fill(x + pitch + 1, y - half, px(6), 2 * half, _RED)
            layer.fill(x + pitch + 1, y - 1, px(6), 2, PAPER)

    def _is_latest(self, line: int) -> bool:
        return self._view[LAST_SEAT] != NO_SEAT and board.line_of(self._view[LAST_MOVE]) == line

    def paint_card(
        self, layer: Layer, card: int, is_chosen: int, x: int, y: int, width: int, height: int
    ) -> None:
        """The seat's shape goes under the number, or else beside it if there is room."""
        layout, px, seat = self._layout, layer.px, card >> 4
        width, mark = width - 1, px(7)
        ink = INK if is_chosen else ink_on(seat)
        layer.box(x, y, width, height, PAPER if is_chosen else SEATS + seat)
        if layout.large_rows:
            y += (height - px(22) - layer.tiny) // 2
            layer.digit(card & 15, x + width // 2, y + px(7), ink, LARGE)
            layer.seat_mark(seat, x + (width - mark + 1) // 2, y + px(15) + layer.tiny, ink)
        elif width < px(6) + mark + layer.tiny:
            layer.digit(card & 15, x + width // 2, y + height // 2, ink)
        else:
            style = LARGE if width >= px(19) and height >= px(16) else 0
            digit = px(9 if style else 6)
            x += (width - digit - mark + 1) // 2
            layer.digit(card & 15, x + digit // 2, y + height // 2, ink, style)
            layer.seat_mark(seat, x + digit + layer.tiny * (width > 10), y + (height - mark + 1) // 2, ink)

    def _standing(self, line: int) -> "Standing":
        controls = self._controls
        is_chosen = controls.step == CHOOSING_LINE and line == controls.line
        return controls.previews[line] if is_chosen else self._scene.standings[line]

    def _is_in_view(self, line: int) -> bool:
        """While a line is scored, the others keep only their suitcases and totals."""
        return self._scene.scoring == NO_LINE or self._scene.scoring == line

    def _paint_letter(self, heads: Layer, line: int) -> None:
        layout, controls = self._layout, self._controls
        if self._scene.standings[line].worth:
            is_lit = line == (controls.line if controls.step == CHOOSING_LINE else self._scene.scoring)
            y, width = layout.row_y(line), layout.letter_width
            if is_lit:
                heads.fill(0, y, width, layout.row, SPARK)
            heads.glyph(_LETTER_A + line, width // 2, y + layout.row // 2, INK if is_lit else PAPER)

    def _paint_head(self, heads: Layer, line: int) -> None:
        """The first cells have each line's ground and suitcase, and the others its letter."""
        layout = self._layout
        if line >= layout.lines:
            self._paint_letter(heads, line - layout.lines)
            return
        y, large = layout.row_y(line), layout.large_rows
        worth = self._worths[line] = self._standing(line).worth
        if self._is_in_view(line):
            heads.fill(
                0, y, layout.totals_x, layout.row, _EMBER if self._scene.standings[line].worth < 0 else PANEL
            )
        if worth:
            x, y = (layout.letter_width + layout.left) // 2, y + layout.row // 2
            heads.sprite("bomb" if worth < 0 else "suitcase", large, x, y)
            if worth < 0:
                x += -heads.px(4) if large else heads.px(2)
            else:
                y += heads.px(2) * large
            heads.figure(worth, x, heads.top_for(y, large), PAPER if worth < 0 else INK, large | CENTRE, True)

    def _paint_totals(self, totals: Layer, line: int) -> None:
        """Paint the viewer's total, and beside it the strongest rival's."""
        layout, standing, seat = self._layout, self._standing(line), self._table.seat
        x, y, large = layout.totals_x + 1, layout.row_y(line), layout.large_rows
        own_width = totals.px(20 if large else 15)
        if standing.worth and standing.rival_total:
            left = x + own_width + large
            self._paint_total(
                standing.rival, standing.rival_total, left, y, layout.width - left - 1, standing.leader
            )
        if standing.worth and standing.own_total:
            self._paint_total(seat, standing.own_total, x, y, own_width, standing.leader)
        if standing is not self._scene.standings[line]:  # a preview
            totals.fill(x - 1, y, 1, layout.row, SPARK)

    def _paint_total(self, seat: int, total: int, x: int, y: int, width: int, leader: int) -> None:
        """The leader's is in their colour and, given room, wears a crown."""
        totals, px, large = self._totals, self._totals.px, self._layout.large_rows
        leads = seat == leader
        ink = ink_on(seat) if leads else PAPER
        height = px(18) if large else min(px(15), self._layout.row - 1)
        y += (self._layout.row - height + px(5) * large) // 2
        totals.box(x, y, width, height, SEATS + seat if leads else INK)
        if leads and large:
            totals.sprite("crown", 0, x + width // 2, y - px(3))
        y += height // 2
        if seat != self._table.seat:
            totals.seat_mark(seat, x + 1, y - px(3), ink if leads else SEATS + seat)
            x += px(7) + 1
            width -= px(7) + 1
        totals.figure(total, x + width // 2, totals.top_for(y, large), ink, large | CENTRE)
