"""The parts of the table, and how the view and the scene are put on them."""

from ...engine.boom import rules
from ...engine.boom.sums import ON_SECOND, TIMER
from ...engine.native import const
from ..layer import Layer
from ..parts.grid import NO_CARD, Flying, Grid
from ..parts.note import NO_GROUND, Note
from ..parts.seats import Seats
from ..players import DOTS
from ..style import INK, PANEL, PAPER, SPARK
from . import pieces
from .controls import NO_JOB
from .layout import BUTTON, LAST_STEP, NONE, SLOTS, TRAY, Layout
from .pieces import DECK, DOTTED, EQUALS, GREEN, LABEL, POINTED_AT, STEP, WOOD, YELLOW
from .scene import NOTICE, REFUSAL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .table import BoomTable

_PLENTY = const(120)  # shared out among the seats, about what a winner ends with
_SUM_CARDS = const(6)  # two numbers, the sign between them, and three steps


class Picture:
    def __init__(self, table: "BoomTable") -> None:
        layout, px = table.layout, table.canvas.px
        self._table = table
        self._view = table.view
        self._scene = table.scene
        spare = layout.seats[2] // table.players - px(40)  # in a seat, beside its face and its score
        width = min(spare // (2 if layout.seats[3] > px(30) else 5), px(32))
        self.piles_width = max(width, 8) if table.players < 4 else 0
        self.seats = Seats(table, layout.seats, 0, self._paint_pile, items=4, extra_width=self.piles_width)
        self.clock = Layer(table, 2, 7, self._paint_drawer_or_clock)
        self.clock.repaint()
        self.matchbox = Grid(table, layout.matchbox, TRAY, pieces.match_card, 3, 4)
        self.tray = Grid(table, layout.tray, SLOTS, pieces.ignite_card, 2, 3)
        self.button = Grid(table, layout.button, 1, pieces.button)
        self.sum = Grid(table, layout.sum, _SUM_CARDS, pieces.sum_card, items=3)
        self.note = Note(table, layout.note(False))
        self._line = Layer(table, 1, 1, self._paint_line)
        self._wrong_sum: "tuple[int, int] | None" = None
        self.flight = Flying(table, pieces.flying_card, px(30), px(26))
        self._dotted = self._last_step = 0
        for part in self.matchbox, self.tray, self.button, self.sum:
            part.cursor_colour = YELLOW
            part.rim = 2
        self.matchbox.rim += layout.is_tall
        self._place_parts(3)

    def renew(self, rows: int) -> None:
        """Take up a new view, with so many rows in the matchbox."""
        if 3 * rows != self.matchbox.count:
            self._place_parts(rows)
        self._dotted = DOTTED if self._table.helpers() & DOTS else 0
        scores = self._view[rules.SCORES : rules.HAND_SIZES]
        self.seats.calm()
        self.seats.show(scores, self._view[rules.MOVER], scores)
        self.button.repaint()  # the language may have changed

    def show_hand(self) -> None:
        """Lay the hand out in the scene, in as many slots as it needs."""
        table = self._table
        held = sum(self._view[rules.HAND : rules.HAND + TIMER + 1])
        slots = SLOTS if held > 6 else 6 if held > 3 else 3
        if slots != table.layout.slots:
            table.layout = Layout(table.canvas, slots)
            self._place_parts(self.matchbox.count // 3)
        self._scene.fill_tray(self._view, slots)

    def paint(self, wrong_sum: "tuple[int, int] | None" = None) -> None:
        """Bring all but the seats up to date. The two sides of a `wrong_sum` go on a number line."""
        table, scene, note = self._table, self._scene, self.note
        for place in range(TRAY):
            self.paint_place(place)
        for slot in range(SLOTS):
            self._paint_slot(slot)
        self.paint_button()
        self._paint_sum()
        area = table.layout.note(scene.has_sum())
        if area != table.note_box:
            note.place(area)
        if scene.tone == NOTICE:
            note.set_colours(INK, PAPER)
        else:
            note.set_colours(SPARK if scene.tone == REFUSAL else PAPER, NO_GROUND)
        if wrong_sum != self._wrong_sum:
            self._wrong_sum = wrong_sum
            self._line.repaint()

    def paint_place(self, place: int) -> None:
        scene, shown = self._scene, self._view[rules.BOX + place]
        if scene.lit >> place & 1:
            colour = SPARK
        elif place in scene.pair:
            colour = GREEN
        elif place == self._table.controls.cursor:
            colour = YELLOW
        else:
            colour = LABEL if shown == rules.FACE_DOWN else PAPER
        if place == scene.turning:
            colour |= scene.narrowed << 4
        self.matchbox.set(place, shown | self._dotted if place < self.matchbox.count else NO_CARD, colour)

    def paint_button(self) -> None:
        controls = self._table.controls
        if controls.job == NO_JOB:
            self.button.set(0, DECK, self._view[rules.MATCH_PILE])
        else:
            self.button.set(0, controls.job, POINTED_AT * (controls.cursor == BUTTON))

    def point(self, target: int) -> None:
        """Move the cursor to a target, or take it away."""
        controls = self._table.controls
        before, controls.cursor = controls.cursor, target
        self._ring(before, False)
        self._ring(target, True)

    def _ring(self, target: int, is_on: bool) -> None:
        if target == LAST_STEP:
            self.sum.point(self._last_step if is_on else NONE)
            self.sum.set(self._last_step, self.sum.cards[self._last_step], POINTED_AT * is_on)
        elif target == BUTTON:
            self.button.point(0 if is_on else NONE)
            self.paint_button()
        elif target >= TRAY:
            self.tray.point(target - TRAY if is_on else NONE)
            self._paint_slot(target - TRAY)
        elif target != NONE:
            self.matchbox.point(target if is_on else NONE)
            self.paint_place(target)

    def _paint_slot(self, slot: int) -> None:
        scene, is_pointed_at = self._scene, self._table.controls.cursor == TRAY + slot
        copies = scene.counts[slot]
        self.tray.set(slot, scene.kinds[slot] if copies else NO_CARD, copies + POINTED_AT * is_pointed_at)

    def _place_parts(self, rows: int) -> None:
        layout = self._table.layout
        self.matchbox.count, self.tray.count = 3 * rows, layout.slots
        for first, grid, area, across in (
            (0, self.matchbox, layout.matchbox, 3),
            (TRAY, self.tray, layout.tray, layout.across),
            (BUTTON, self.button, layout.button, 1),
        ):
            grid.place(area, across)
            for index in range(grid.count):
                layout.boxes[first + index] = grid.area(index)

    def _paint_sum(self) -> None:
        """Write out the sum, but never its results. Without a pair, it is the cards for a timer."""
        scene, cards = self._scene, []
        for side in range(1 + scene.has_pair()):
            if side:
                cards.append(EQUALS + scene.verdict)
            if scene.has_pair():
                cards.append(self._view[rules.BOX + scene.pair[side]])
            for step in scene.steps:
                if (step >= ON_SECOND) == side:
                    cards.append(STEP + (step & 15))
            if scene.steps and (scene.steps[-1] >= ON_SECOND) == side:
                self._last_step = len(cards) - 1
        x, y, room, height = self._table.layout.sum
        width = min(self.sum.px(36), room // _SUM_CARDS)
        if cards:
            self.sum.place((x + (room - len(cards) * width) // 2, y, _SUM_CARDS * width, height))
        for index in range(_SUM_CARDS):
            self.sum.set(index, cards[index] if index < len(cards) else NO_CARD)
        self._ring(LAST_STEP, self._table.controls.cursor == LAST_STEP)
        self._table.layout.boxes[LAST_STEP] = self.sum.area(self._last_step)

    def _paint_drawer_or_clock(self, layer: Layer, cell: int) -> None:
        if not cell:
            x, y, width, height = self._table.layout.matchbox
            if self._table.layout.is_tall:
                layer.frame(x - 2, y - 2, width + 4, height + 4, WOOD)
            layer.fill(x, y, width, height, PANEL)
        elif self._scene.fuse:
            self._scene.fuse.paint(layer)

    def _paint_line(self, layer: Layer, cell: int) -> None:
        if self._wrong_sum:
            pieces.number_line(layer, self._wrong_sum[0], self._wrong_sum[1], self._table.note_box)

    def _paint_pile(self, layer: Layer, seat: int, x: int, y: int, width: int, height: int) -> None:
        has_name_across = height > layer.px(30) > width
        below = layer.canvas.line * has_name_across
        plenty = _PLENTY // self.seats.count
        pieces.pile(layer, self.seats.scores[seat], plenty, x, y + below, width, height - below)
