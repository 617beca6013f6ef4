"""The parts of the table, and how each is painted from the view."""

from ...engine.game import NO_SEAT
from ...engine.native import const
from ...engine.unstable import rules
from ...engine.unstable.rules import ACTIVE, ASIDE_COUNT, HAND_SIZES, MOVER, STICKS
from ..layer import Layer
from ..parts.grid import NO_CARD, Flying, Grid
from ..parts.note import Note
from ..parts.seats import Seats
from ..screens.widgets.portraits import CALM, GLAD, WORRIED
from ..style import BACKDROP, CENTRE, GREY, INK, LARGE, PANEL, PAPER, RAISED, RIGHT, SPARK
from .controls import CHOOSING_CARD, CHOOSING_SEAT, CHOOSING_STACK, WATCHING
from .layout import SLOTS, TAKE_SLOT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from ..effects import Point
    from .table import UnstableTable

_RED = const(4)
_BLUE = const(5)
_FLAME = const(15)

BIG_STACK = const(10)  # sticks, to gain or to be rid of, that are worth a word from a rival
THUD = b"\x37\x06\x32\x06\x2b\x0e"

# Among the cards' sprites.
FACE_DOWN = const(3)  # no card has three sticks
EDGE_ON = const(9)
BUNDLE = const(10)
# In the hand, a card's state is the colour of its paper, but for these.
_GAP = const(15)
_HELD = const(16)  # + the top card of a held stack, whose state is its sticks

# The cells of the middle layer.
_FUSE = const(0)
_STACK = const(1)
_MOST_BUNDLES = const(8)


class Picture:
    def __init__(self, table: "UnstableTable") -> None:
        layout, px = table.layout, table.canvas.px
        self._table = table
        self._view = table.view
        self._layout = layout
        self._cards = "card" if layout.is_tall else "small-card"
        self._middle = Layer(table, 2, 16, self._paint_middle)
        self.seats = Seats(table, layout.seats, px(17), self._paint_held, items=3)
        self.note = Note(table, layout.note)
        self.hand = Grid(table, layout.hand, SLOTS, self._paint_card, items=3)
        self.flight = Flying(table, self._paint_card, 0, 0)
        self.is_scoring = False
        self.clear()

    def clear(self) -> None:
        self.moods = bytearray(self._table.players)  # where an event overrules the usual one
        if self.is_scoring:
            self._table.canvas.mark_all()
        self.is_scoring = self.is_blasting = False
        self.gains: "list[int]" = []  # what the seats have scored so far in a detonation
        self.flight.land()

    def draw(self, canvas: "Canvas") -> None:
        """A detonation's art is too large and too rare to keep in memory, so it comes from flash."""
        x, y = canvas.width // 2, self._layout.on_stack[1]
        canvas.clear(BACKDROP)
        if self.is_scoring:
            canvas.sprite("rubble", 0, x, y)
        self._table.draw_parts(canvas)
        if self.is_blasting and self._layout.is_tall:
            canvas.sprite("blast", 0, x, self._layout.stack[1])
        elif self.is_blasting:
            canvas.sprite("small-blast", 0, x, y)

    def set_blasting(self, is_blasting: bool) -> None:
        self.is_blasting = is_blasting
        self._table.canvas.mark_all()

    def paint(self) -> None:
        self.paint_fuse()
        self.paint_seats()
        self.paint_stack()
        self.paint_hand()

    def paint_seats(self) -> None:
        view, seats, controls, layout = self._view, self.seats, self._table.controls, self._layout
        is_aiming, extras = controls.step == CHOOSING_SEAT, []
        for seat in range(seats.count):
            if seat == view[MOVER]:
                is_in_danger = view[ACTIVE + STICKS] > 0 and not is_aiming
            else:
                is_in_danger = is_aiming and seat != controls.banned
            usual = WORRIED if is_in_danger else GLAD if seat == view[rules.PASSER] else CALM
            seats.set_mood(seat, self.moods[seat] or usual)
            is_banned = is_aiming and seat == controls.banned
            extras.append((view[rules.HELD_STICKS + seat], seat < len(self.gains), is_banned))
        seats.speech_y = layout.stack[1] if self.is_scoring else layout.seats[1] + layout.seats[3]
        seats.show(view[rules.SCORES : HAND_SIZES], NO_SEAT if is_aiming else view[MOVER], extras)

    def react(self, seat: int, mood: int) -> None:
        self.moods[seat] = mood
        self.seats.react(seat, mood)

    def paint_fuse(self) -> None:
        self._middle.repaint(_FUSE)

    def paint_stack(self) -> None:
        self._middle.repaint(_STACK)

    def spark(self) -> "Point":
        return self._spark_x(), self._layout.fuse[1] + self._layout.fuse[3] // 2

    def _spark_x(self) -> int:
        x, _, width, _ = self._layout.fuse
        px = self._middle.px
        return x + px(14) + (width - px(60)) * self._view[rules.DECK_LEFT] // rules.DECK_CARDS

    def paint_hand(self) -> None:
        table, view, hand, controls = self._table, self._view, self.hand, self._table.controls
        for slot in range(SLOTS):
            if self.is_scoring:
                hand.set(slot, NO_CARD)
            elif controls.step != CHOOSING_STACK:
                self._set_slot(slot)
            elif (index := controls.pick // SLOTS * SLOTS + slot) < view[rules.HELD_COUNTS + table.seat]:
                stack = rules.held_stack(view, table.seat, index)
                hand.set(slot, _HELD + rules.stack_top(view, stack), view[stack + STICKS])
            else:
                hand.set(slot, NO_CARD)

    def _paint_middle(self, layer: Layer, cell: int) -> None:
        if cell == _STACK and not self.is_scoring:
            self._paint_stack(layer)
        elif cell == _FUSE and (self._layout.is_tall or not self.is_scoring):
            self._paint_fuse(layer)

    def _paint_fuse(self, layer: Layer) -> None:
        x, y, width, height = self._layout.fuse
        spark, middle = self._spark_x(), y + height // 2
        left, px = self._view[rules.DECK_LEFT], layer.px
        end = spark
        while end > x + px(13):  # the last length ends under the keg
            is_short = end < x + px(24)
            layer.sprite("rope", is_short, end - px(6 if is_short else 12), middle)
            end -= px(24)
        layer.sprite("keg", 0, x + px(7), middle)
        layer.sprite("spark", left & 1, spark, middle)
        if left <= 3 * self._table.players:  # one refill could finish it
            layer.figure(left, spark + px(8), y, _FLAME)
        layer.figure(self._view[rules.TARGET], x + width - 1, y, GREY, RIGHT)
        layer.sprite("flag", 0, x + width - layer.pen.width() - px(8), middle)

    def _paint_stack(self, layer: Layer) -> None:
        left, top, width, height = self._layout.stack
        x, y = self._layout.on_stack
        sticks, px = self._view[ACTIVE + STICKS], layer.px
        layer.box(left, top, width, height, RAISED)
        if sticks:
            layer.sprite("card", rules.stack_top(self._view, ACTIVE), x, y, PAPER)
        else:
            layer.frame(x - px(18), y - px(20), px(36), px(41), PANEL)
        x += px(20)
        room = left + width - x
        if self._layout.is_tall:
            self._paint_bundles("sticks", left + 3, x - px(42), y)
            layer.numeral(sticks, x + room // 2, top + px(16), SPARK, True)
            layer.canvas.say("sticks", sticks).write(x, top + px(31), room, PAPER, CENTRE)
        else:
            self._paint_bundles("small-sticks", x, x + room - 1, top + px(33))
            layer.numeral(sticks, x + room // 2, top + px(11), SPARK)

    def _set_slot(self, slot: int) -> None:
        view, seat, controls = self._view, self._table.seat, self._table.controls
        owner = seat if seat >= 0 else view[MOVER]
        held = 0 if owner == NO_SEAT else view[HAND_SIZES + owner]
        is_passed_over = controls.step > CHOOSING_CARD and slot != controls.slot
        paper = RAISED if controls.refusals[slot] or is_passed_over else PAPER
        if slot == TAKE_SLOT:
            card = NO_CARD if controls.step == WATCHING else rules.TAKE
        elif slot < held:
            card = view[rules.HAND + slot] or FACE_DOWN
        elif owner == view[MOVER] and slot - held < view[ASIDE_COUNT]:  # it waits in its Defuse's place
            card, paper = view[rules.ASIDE + slot - held], _BLUE
        else:
            card = _GAP
        self.hand.set(slot, card, paper)

    def _paint_card(
        self, layer: Layer, card: int, state: int, x: int, y: int, width: int, height: int
    ) -> None:
        middle = x + width // 2
        if card == _GAP:
            layer.frame(x, y, width, height, PANEL, 1)
        elif card < _HELD:
            layer.sprite(self._cards, card, middle, y + height // 2, state or PAPER)
        else:
            layer.sprite(self._cards, card - _HELD, middle, y + height // 2, PAPER)
            style = LARGE if self._layout.is_tall else 0
            line = layer.px(16 if style else 12)
            layer.box(x, y + height - line, width, line, _RED)
            layer.figure(state, middle, y + height - line - 1, PAPER, style | CENTRE)

    def _paint_bundles(self, name: str, left: int, right: int, y: int) -> None:
        """Paint a bundle for each card of the stack, closing up as it grows. The lowest go first."""
        view, layer = self._view, self._middle
        size = rules.stack_size(view, ACTIVE)
        first, whole = max(0, size - _MOST_BUNDLES), 0
        for at in range(first, size):
            whole += self._bundle_width(at) + 2
        room = min(whole, right - left)
        x = right - room if self._layout.is_tall else (left + right - room) // 2
        before, last = 0, self._bundle_width(size - 1) if size else 0
        for at in range(first, size):
            width = self._bundle_width(at)
            start = (room - last) * before // (whole - last)
            layer.sprite(name, rules.stack_card(view, ACTIVE, at), x + start + width // 2, y)
            before += width + 2

    def _bundle_width(self, at: int) -> int:
        sticks = rules.stack_card(self._view, ACTIVE, at)
        return self._middle.px(sticks * (6 if self._layout.is_tall else 4)) + 1

    def _paint_held(self, layer: Layer, seat: int, x: int, y: int, width: int, height: int) -> None:
        """Paint the sticks that a seat holds, or what they have just scored."""
        controls, sticks = self._table.controls, self._view[rules.HELD_STICKS + seat]
        middle, px = x + width // 2, layer.px
        if seat < len(self.gains):
            gain = self.gains[seat]
            layer.box(middle - px(18), y, px(37), height, SPARK if gain else PAPER)
            layer.figure(gain, middle, y - 1, INK, LARGE | CENTRE, gain < 100)
        elif sticks:
            layer.sprite("held", 0, middle, y + height // 2)
            layer.figure(sticks, middle - px(3), y - 1, PAPER, LARGE | CENTRE)
        if controls.step == CHOOSING_SEAT and seat == controls.banned:
            layer.sprite("small-ban", 0, middle + px(12), y + height // 2)
