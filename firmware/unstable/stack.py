"""Draws the middle of the table: who passed the stack, its cards and total, and what lies beside it."""

from ...engine.game import NO_SEAT
from ...engine.native import const
from ...engine.unstable import rules
from ...engine.unstable.rules import ACTIVE, ASIDE_COUNT
from ..style import BACKDROP, CENTRE, GREY, INK, LARGE, PANEL, PAPER, RAISED, SEATS, SPARK
from .scene import BLUE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from .table import UnstableTable

_DEEPEST = const(4)  # cards that show under the top one: as many as a chain of Defuses can uncover
_SPECIALS = const(3)
_EDGE = const(12)
_ZERO = const(48)


class Stack:
    def __init__(self, table: "UnstableTable") -> None:
        self._view = table.view
        self._layout = table.layout
        self._scene = table.scene

    def draw(self, canvas: "Canvas") -> None:
        layout, clip = self._layout, canvas.clip
        if self._scene.is_scoring:
            self._draw_gains(canvas)
            return
        canvas.box(0, layout.stage, canvas.width, layout.stage_height, RAISED)
        if clip[0] < layout.stack_x + 18:
            self._draw_cards(canvas)
        if clip[2] > layout.stack_x and clip[0] < layout.tray_x:
            self._draw_total(canvas)
        if clip[2] > layout.tray_x:
            if self._view[ASIDE_COUNT]:
                self._draw_aside(canvas)
            else:
                self._draw_discards(canvas)

    def _draw_cards(self, canvas: "Canvas") -> None:
        view, layout = self._view, self._layout
        large, x, y = layout.large_stage, layout.stack_x, layout.stage + layout.stage_height // 2
        half = 18 if large else 9
        size = rules.stack_size(view, ACTIVE)
        left = x - half
        for depth in range(min(size - 1, _DEEPEST)):
            left -= _EDGE
            self._draw_edge(canvas, rules.stack_card(view, ACTIVE, size - 2 - depth), left, _EDGE, GREY)
        passer = view[rules.PASSER]
        if passer != NO_SEAT:
            canvas.sprite("from", 0, left - 6, y + 5 * large)
            canvas.seat_mark(passer, left - (10 if large else 19), y - (10 if large else 3), PAPER)
            if large:
                canvas.sprite("small-face", self._scene.faces[passer], left - 25, y, SEATS + passer)
        if not size:
            canvas.frame(x - half, layout.stage + 2, 2 * half, layout.stage_height - 4, PANEL)
        elif large:
            canvas.sprite("card", rules.stack_top(view, ACTIVE), x, y, PAPER)
        else:
            self._draw_edge(canvas, rules.stack_top(view, ACTIVE), x - half, 2 * half, PAPER)

    def _draw_total(self, canvas: "Canvas") -> None:
        layout = self._layout
        sticks = self._view[ACTIVE + rules.STICKS]
        x, y = layout.stack_x, layout.stage
        if layout.large_stage:
            canvas.numeral(sticks, x + 50, y + 15, SPARK, True)
            canvas.say("sticks", sticks).write(x + 19, y + 28, 62, PAPER, CENTRE)
        else:
            canvas.sprite("sticks", 0, x + 26, y + 9)
            canvas.figure(sticks, x + 38, y, SPARK, LARGE)

    def _draw_aside(self, canvas: "Canvas") -> None:
        """Draw the cards that a chain of Defuses has lifted off."""
        for index in range(self._view[ASIDE_COUNT]):
            self._draw_edge(
                canvas, self._view[rules.ASIDE + index], self._layout.tray_x + index * _EDGE, _EDGE, BLUE
            )

    def _draw_discards(self, canvas: "Canvas") -> None:
        """Draw a little card for each kind of special that has been used in this deal, and how many."""
        layout = self._layout
        x, y, large = layout.tray_x, layout.stage + 1, layout.large_stage
        for index in range(_SPECIALS):
            count = self._view[rules.DISCARDS + rules.DEFUSE + index]
            if count:
                canvas.box(x, y, 16 if large else 29, layout.stage_height - 2, BACKDROP)
                canvas.sprite("discard", index, x + 8, y + (11 if large else 8))
                if large:
                    canvas.letter(_ZERO + count, x + 4, y + 20, GREY, LARGE)
                else:
                    canvas.say("times", count).write(x + 15, y + 1, 14, GREY)
            x += 17 if large else 30

    def _draw_edge(self, canvas: "Canvas", card: int, x: int, width: int, colour: int) -> None:
        """Draw as much of a card as shows its number."""
        layout = self._layout
        margin = 3 * layout.large_stage
        y, height = layout.stage + margin, layout.stage_height - 2 * margin
        canvas.box(x, y, width + 1, height, INK)
        canvas.fill(x + 1, y + 1, width - 1, height - 2, colour)
        canvas.letter(_ZERO + card, x + (width - 7) // 2, y + margin, INK, LARGE)

    def _draw_gains(self, canvas: "Canvas") -> None:
        layout, gains = self._layout, self._scene.gains
        y = layout.stage + layout.stage_height // 2
        for seat in range(len(gains)):
            x = seat * layout.tile + layout.tile // 2
            if layout.large_stage:
                canvas.sprite("gain", gains[seat] > 0, x, y)
            else:
                canvas.box(x - 18, layout.stage, 36, layout.stage_height, SPARK if gains[seat] else PAPER)
            canvas.figure(gains[seat], x, y - 9, INK, LARGE | CENTRE, True)
