"""Where everything lies. On a tall panel the sum and the note are below the matchbox, and else beside it.

A *target* is something that the cursor can rest on. The places of the matchbox are the first twelve.
"""

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from ..screen import Area

NONE = const(-1)
TRAY = const(12)  # the first slot for an ignite card
SLOTS = const(10)
BUTTON = const(22)  # the pile of cards to deal stands here while the button has no job
LAST_STEP = const(23)  # the ignite card last put in a sum
TARGETS = const(24)

_ROUND = const(2000)  # the cost of leaving by one edge to come in by the other: more than any way ahead


class Layout:
    def __init__(self, canvas: "Canvas", slots: int) -> None:
        """`slots` is 3, 6 or 10."""
        px, width, bottom = canvas.px, canvas.width, canvas.height - canvas.footer
        self.slots = slots
        self.is_tall = bottom >= px(208)
        self.boxes: "list[Area]" = [(0, 0, 0, 0)] * TARGETS  # as the parts have shared out their areas
        is_roomy = bottom >= px(150)
        top = px(36 if self.is_tall or bottom >= px(170) else 28 if is_roomy else 21)
        self.seats: "Area" = (0, 0, width, top)
        self._sum_height = px(28 if is_roomy else 23)
        if self.is_tall:
            band, x = bottom - self._sum_height - 2 * canvas.line, width * 7 // 10
            self.matchbox: "Area" = (3, top + 2, x - 6, band - top - 4)
            self.across = 1 if slots == 3 else 2
            self.tray: "Area" = (x + 1, top, width - x - 1, band - top - 36)
            self.button: "Area" = (x + 1, band - 36, width - x - 1, 36)
            self._pane = (0, band, width, bottom - band)  # for the sum and the note
        else:
            x, height = width * 2 // 5, px(33 if not is_roomy else 40 if slots == 3 else 50)
            self.matchbox = (0, top, x, bottom - top)
            self.across = slots if slots == 3 else slots // 2
            room = self.across * ((width - x) // 6 if slots == SLOTS else (width - x) * 2 // 9)
            self.tray = (x, bottom - height, room, height)
            self.button = (x + room, bottom - height, width - x - room, height)
            self._pane = (x, top, width - x, bottom - height - top)
        self.sum: "Area" = self._pane[:3] + (self._sum_height,)

    def note(self, has_sum: bool) -> "Area":
        x, y, width, height = self._pane
        taken = self._sum_height * has_sum
        return x + 1, y + taken, width - 2, height - taken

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
