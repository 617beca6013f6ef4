"""Paints the lines: for each its suitcase or bomb, its cards, what is left of its fuse, and its totals."""

from ...engine.explosiv import view as board
from ...engine.explosiv.view import CARDS, LAST_MOVE, LAST_SEAT, LENGTHS, LONGEST_LINE
from ...engine.game import NO_SEAT
from ...engine.native import const
from ..layer import Layer
from ..style import BACKDROP, CENTRE, GREY, INK, LARGE, PANEL, PAPER, RAISED, SEATS, SPARK, ink_on
from .controls import CHOOSING_CARD, CHOOSING_LINE
from .layout import FUSE_LENGTH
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

# The cells of the preview.
_LETTER = const(0)
_BOMB = const(1)
_CARD = const(2)

_LETTER_A = const(65)


class Lines:
    def __init__(self, table: "ExplosivTable") -> None:
        self._table = table
        self._view = table.view
        self._layout = layout = table.layout
        self._scene = table.scene
        self._controls = table.controls
        self._heads = Layer(table, layout.lines, 5, self._paint_head)
        self._cards = Layer(table, layout.lines, 3 * FUSE_LENGTH + 1, self._paint_cards)
        self._ends = Layer(table, layout.lines, 2, self._paint_next_place)
        self._totals = Layer(table, layout.lines, 6, self._paint_totals)
        self._preview = Layer(table, 4, 8, self._paint_preview)  # over the line under the cursor
        self._painted: "list[object]" = [None] * layout.lines  # what each line was painted from
        self._has_rim = [False] * layout.lines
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
        self.show_choice()

    def show_line(self, line: int) -> None:
        view, scene, start = self._view, self._scene, CARDS + line * LONGEST_LINE
        cards, worth = view[start : start + view[LENGTHS + line]], scene.standings[line].worth
        looks = cards, worth, self._layout.pitch, scene.fuse_length, scene.scoring, self._table.seat
        if (
            looks != self._painted[line] or self._is_latest(line) != self._has_rim[line]
        ):  # it is slow to paint
            self._painted[line] = looks
            self._has_rim[line] = self._is_latest(line)
            self._heads.repaint(line)
            self._cards.repaint(line)
            self._totals.repaint(line)
        self.show_next_place(line)

    def show_choice(self) -> None:
        self._preview.repaint()

    def show_next_place(self, line: int) -> None:
        self._ends.repaint(line)

    def _paint_preview(self, layer: Layer, cell: int) -> None:
        """Paint the line under the cursor as it would be with the card in it."""
        controls, layout = self._controls, self._layout
        if controls.step != CHOOSING_LINE:
            return
        line = controls.line
        y = layout.top + line * layout.row
        preview, standing = controls.previews[line], self._scene.standings[line]
        if cell == _LETTER:
            self._paint_letter(layer, line, True)
        elif cell == _BOMB:
            if preview.worth != standing.worth:
                layer.fill(
                    layout.letter_width, y, layout.left - layout.letter_width, layout.row, _ground(standing)
                )
                self._paint_suitcase(layer, y, preview.worth)
        elif cell == _CARD:
            length, pitch, height = self._view[LENGTHS + line], layout.pitch, layout.card_height
            x, y = layout.left + length * pitch, y + (layout.row - height) // 2
            if preview is not standing:
                self.paint_card(layer, self._table.seat << 4 | controls.card, True, x, y, pitch, height)
            if length < layout.places:
                layer.frame(x, y, pitch - 1, height, SPARK, 1 + (layout.large_rows and not layer.tiny))
        elif preview is not standing:
            layer.fill(layout.totals_x, y, layout.width - layout.totals_x, layout.row, RAISED)
            self._paint_standing(layer, y, preview)

    def _paint_next_place(self, layer: Layer, line: int) -> None:
        """Paint the end of a line: a cross if the chosen card may not go there, or else the fuse."""
        controls, scene, layout = self._controls, self._scene, self._layout
        length = self._view[LENGTHS + line]
        if length == layout.places or scene.scoring != NO_LINE or not scene.standings[line].worth:
            return
        x, y = layout.left + length * layout.pitch, layout.top + line * layout.row + layout.row // 2
        if controls.shut >> line & 1 and (controls.step == CHOOSING_LINE or controls.step == CHOOSING_CARD):
            layer.box(x, y - layout.card_height // 2, layout.pitch - 1, layout.card_height - 1, BACKDROP)
            layer.sprite("cross", 0, x + layout.pitch // 2, y, GREY)
        elif length < scene.fuse_length:
            layer.fill(x, y - 1, layout.pitch - 2, 2, _LEATHER)
            layer.sprite("spark", layout.large_rows, x + layer.px(6), y)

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

    def _is_in_view(self, line: int) -> bool:
        """While a line is scored, the others keep only their suitcases and totals."""
        return self._scene.scoring == NO_LINE or self._scene.scoring == line

    def _paint_head(self, layer: Layer, line: int) -> None:
        layout, standing = self._layout, self._scene.standings[line]
        if self._is_in_view(line):
            layer.fill(0, layout.row_y(line), layout.totals_x, layout.row, _ground(standing))
        if standing.worth:
            self._paint_suitcase(layer, layout.row_y(line), standing.worth)
            self._paint_letter(layer, line, line == self._scene.scoring)

    def _paint_letter(self, layer: Layer, line: int, is_lit: bool) -> None:
        layout = self._layout
        y, width = layout.top + line * layout.row, layout.letter_width
        if is_lit:
            layer.fill(0, y, width, layout.row, SPARK)
        layer.glyph(_LETTER_A + line, width // 2, y + layout.row // 2, INK if is_lit else PAPER)

    def _paint_suitcase(self, layer: Layer, y: int, worth: int) -> None:
        layout, large = self._layout, self._layout.large_rows
        x, y = (layout.letter_width + layout.left) // 2, y + layout.row // 2
        layer.sprite("bomb" if worth < 0 else "suitcase", large, x, y)
        if worth < 0:
            x += -layer.px(4) if large else layer.px(2)
        else:
            y += layer.px(2) * large
        layer.figure(worth, x, layer.top_for(y, large), PAPER if worth < 0 else INK, large | CENTRE, True)

    def _paint_totals(self, layer: Layer, line: int) -> None:
        if self._scene.standings[line].worth:
            self._paint_standing(layer, self._layout.row_y(line), self._scene.standings[line])

    def _paint_standing(self, layer: Layer, y: int, standing: "Standing") -> None:
        """Paint the viewer's total, and beside it the strongest rival's."""
        layout, leader = self._layout, standing.leader
        x, own_width = layout.totals_x + 1, layer.px(20 if layout.large_rows else 15)
        if standing.rival_total:
            left = x + own_width + layout.large_rows
            self._paint_total(
                layer, standing.rival, standing.rival_total, left, y, layout.width - left - 1, leader
            )
        if standing.own_total:
            self._paint_total(layer, self._table.seat, standing.own_total, x, y, own_width, leader)

    def _paint_total(
        self, layer: Layer, seat: int, total: int, x: int, y: int, width: int, leader: int
    ) -> None:
        """The leader's is in their colour and, given room, wears a crown."""
        px, large = layer.px, self._layout.large_rows
        leads = seat == leader
        ink = ink_on(seat) if leads else PAPER
        height = px(18) if large else min(px(15), self._layout.row - 1)
        y += (self._layout.row - height + px(5) * large) // 2
        layer.box(x, y, width, height, SEATS + seat if leads else INK)
        if leads and large:
            layer.sprite("crown", 0, x + width // 2, y - px(3))
        y += height // 2
        if seat != self._table.seat:
            layer.seat_mark(seat, x + 1, y - px(3), ink if leads else SEATS + seat)
            x += px(7) + 1
            width -= px(7) + 1
        layer.figure(total, x + width // 2, layer.top_for(y, large), ink, large | CENTRE)


def _ground(standing: "Standing") -> int:
    return _EMBER if standing.worth < 0 else PANEL
