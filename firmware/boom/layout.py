"""Where everything lies, from the panel's measures. A box is x, y, width and height.

A *target* is something that the cursor can rest on. The places of the matchbox are the first twelve.
"""

from ...engine.native import const
from ..style import FOOTER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Box = tuple[int, int, int, int]

NONE = const(-1)
TRAY = const(12)  # the first slot for an ignite card
SLOTS = const(10)
BUTTON = const(22)  # the pile of cards to deal stands here while the button has no job
LAST_STEP = const(23)  # the ignite card last put in a sum
TARGETS = const(24)

EQUALS_WIDTH = const(18)
_STACKED_HEIGHT = const(224)  # the least that leaves the sum and the note a band below four rows of cards
_BAND_HEIGHT = const(57)
_ROOMY_HEIGHT = const(165)  # the least for large seats and a large sum beside the matchbox
_ROUND = const(2000)  # the cost of leaving by one edge to come in by the other: more than any way ahead


class Layout:
    def __init__(self, width: int, height: int, players: int, rows: int, slots: int) -> None:
        """`slots` is 3, 6 or 10."""
        self.places = 3 * rows
        self.slots = slots
        self.width = width
        self.bottom = height - FOOTER
        self.is_stacked = height >= _STACKED_HEIGHT
        self.seats_height = 26 if height >= _ROOMY_HEIGHT else 19
        self.sum_height = self.seats_height + (3 if height >= _ROOMY_HEIGHT else 4)
        self.boxes: "list[Box]" = [(0, 0, 0, 0)] * TARGETS
        if self.is_stacked:
            self._stack(rows, slots)
        else:
            self._set_side_by_side(rows, slots)
        self.seat_width = (width - self.pane) // players
        room = width - self.pane - EQUALS_WIDTH  # for two numbers and three ignite cards
        self.number_width = 34 if room > 175 else 28
        self.step_width = min((room - 2 * self.number_width) // 3, 36)

    def _stack(self, rows: int, slots: int) -> None:
        """Seats on top, the matchbox with the tray to its right, and the sum and the note below."""
        spare = (self.width - 240) // 8
        self.pane = 0  # where the seats, the sum and the note begin
        self.band = band = self.bottom - _BAND_HEIGHT  # the top of the sum, or else of the note
        self.note_end = self.bottom
        self.rim = 4  # round a card, for the cursor
        left, wide = 5 + spare, 53 + spare
        self.drawer = (left - 4, 27, 3 * wide + 8, band - 27)
        self._grid(0, TRAY, 3, (left, 32, wide, (band - 35) // rows))
        x, room = left + 3 * wide + 6 + spare, 70 + 2 * spare
        across = 1 if slots == 3 else 2
        self.tray = (x, 27, room, band - 27)
        self._grid(TRAY, BUTTON, across, (x, 27, room // across, (band - 65) * across // slots))
        self.boxes[BUTTON] = (x, band - 38, room, 38)

    def _set_side_by_side(self, rows: int, slots: int) -> None:
        """The matchbox on the left. Beside it the seats, the sum, the note and the tray."""
        wide = 31 + (self.width - 240) // 5
        tall = min((self.bottom - 2) // rows, wide * 3 // 2)
        self.pane = x = 3 * wide + 3
        self.band = self.seats_height + 1
        tray_height = min(34 + (self.bottom - 119) // 4, 44)
        self.note_end = y = self.bottom - tray_height
        self.rim = 2
        self.drawer = (0, 0, x - 1, self.bottom)
        self._grid(0, TRAY, 3, (1, (self.bottom - rows * tall) // 2, wide, tall))
        room = self.width - x
        across, down = (slots, 1) if slots == 3 else (slots // 2, 2)
        slot_width = room // 6 if slots == SLOTS else room * 2 // 9
        self.tray = (x, y, room, tray_height)
        self._grid(TRAY, BUTTON, across, (x, y, slot_width, tray_height // down))
        self.boxes[BUTTON] = (x + across * slot_width, y, room - across * slot_width, tray_height)

    def _grid(self, first: int, end: int, across: int, cell: "Box") -> None:
        x, y, width, height = cell
        for index in range(end - first):
            row, column = divmod(index, across)
            self.boxes[first + index] = (x + column * width, y + row * height, width, height)

    def middle(self, target: int) -> "tuple[int, int]":
        x, y, width, height = self.boxes[target]
        return x + width // 2, y + height // 2

    def seats_box(self) -> "Box":
        return self.pane, 0, self.width - self.pane, self.seats_height

    def sum_box(self) -> "Box":
        return self.pane, self.band, self.width - self.pane, self.sum_height

    def sum_left(self, steps: int, has_pair: bool) -> int:
        """Return where a sum begins. Without a pair, it is the cards for a timer."""
        numbers = 2 * self.number_width + EQUALS_WIDTH if has_pair else 0
        return (self.pane + self.width - steps * self.step_width - numbers) // 2

    def place_last_step(self, steps: int, on_first: int, is_on_first: bool) -> None:
        before = self.number_width + (on_first - 1) * self.step_width
        if not is_on_first:
            before = 2 * self.number_width + EQUALS_WIDTH + (steps - 1) * self.step_width
        x = self.sum_left(steps, True) + before
        self.boxes[LAST_STEP] = (x, self.band, self.step_width, self.sum_height)

    def note_box(self, has_sum: bool, is_notice: bool) -> "Box":
        """Return all the room that the sum leaves. A notice is longer, and may cover the seats."""
        top = self.band
        if has_sum:
            top += self.sum_height
        elif is_notice:
            top = top - 5 if self.is_stacked else 0
        return self.pane, top, self.width - self.pane, self.note_end - top

    def nearest(self, target: int, reach: int, axis: int, sign: int) -> int:
        """Return the nearest target in `reach` along an axis (0 is across), or NONE."""
        across = 1 - axis
        boxes = self.boxes
        here = boxes[target]
        start, length = here[axis], here[2 + axis]
        middle = 2 * here[across] + here[2 + across]  # doubled, to stay whole
        found, least = NONE, 9999
        other = 0
        while reach:
            if reach & 1:
                box = boxes[other]
                along = sign * (box[axis] - start)
                # One that mostly lies alongside this one is neither ahead nor behind.
                if along * 2 > length or -along >= box[2 + axis]:
                    cost = along % _ROUND + 2 * abs(2 * box[across] + box[2 + across] - middle)
                    if cost < least:
                        least, found = cost, other
            reach >>= 1
            other += 1
        return found
