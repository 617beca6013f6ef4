"""Where things lie. On a tall panel they are rows; on a short one the stack lies beside the hand."""

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from ..screen import Area

SLOTS = const(5)
TAKE_SLOT = const(4)  # beside the four cards of a hand


class Layout:
    def __init__(self, canvas: "Canvas") -> None:
        px, width, bottom = canvas.px, canvas.width, canvas.height - canvas.footer
        self.is_tall = is_tall = bottom >= px(208)
        hand_width, hand_height = SLOTS * px(44 if is_tall else 28), px(45 if is_tall else 33)
        fuse_height, stack_height = px(14), px(45 if is_tall else 47)
        hand_y = bottom - hand_height
        top = fuse_height * is_tall
        spare = (hand_y - top if is_tall else bottom) - stack_height  # for the seats and the note
        seats_height = min(spare - 2 * canvas.line, px(82 if is_tall else 86))
        self.seats: "Area" = (0, top, width, seats_height)
        if is_tall:
            self.fuse: "Area" = (0, 0, width, fuse_height)
            self.stack: "Area" = (0, top + seats_height, width, stack_height)
            self.hand: "Area" = ((width - hand_width) // 2, hand_y, hand_width, hand_height)
        else:
            x = width - hand_width
            self.fuse = (x + 2, hand_y - fuse_height, hand_width - 2, fuse_height)
            self.stack = (0, bottom - stack_height, x - 1, stack_height)
            self.hand = (x, hand_y, hand_width, hand_height)
        self.note: "Area" = (2, top + seats_height + stack_height * is_tall, width - 4, spare - seats_height)
        # The middle of the top card.
        self.on_stack = (width // 2 if is_tall else px(21), self.stack[1] + stack_height // 2)
