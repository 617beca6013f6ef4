"""What someone who forgets nothing has seen. Each level forgets its own share when it decides."""

from ..native import const
from .rules import DEALT, MATCHED, TIMER_STARTED, TURNED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..events import Events

# Time is counted in cards turned up, in two bytes, low byte first.
CARDS = const(0)  # by place: the card last seen there, or 0 if a new one has come since
SEEN_AT = const(12)  # by place: when a card was last turned up there
NOW = const(36)
TOUCHES = const(38)  # cards turned, matches named and ignite cards laid since the latest timer began
TURNED_BY = const(39)  # by place: a bit for each seat that has turned its card up


def observe(memory: bytearray, events: "Events") -> None:
    ring = events.ring
    for number in range(events.first, events.end):
        at = events.offset(number)
        kind = ring[at]
        if kind == TURNED:
            place = ring[at + 2]
            now = (memory[NOW] | memory[NOW + 1] << 8) + 1
            memory[NOW] = memory[SEEN_AT + 2 * place] = now & 255
            memory[NOW + 1] = memory[SEEN_AT + 1 + 2 * place] = now >> 8 & 255
            memory[CARDS + place] = ring[at + 3]
            memory[TURNED_BY + place] |= 1 << ring[at + 1]
        elif kind == DEALT:
            memory[CARDS + ring[at + 2]] = memory[TURNED_BY + ring[at + 2]] = 0
        elif kind == TIMER_STARTED:
            memory[TOUCHES] = 0
        if TURNED <= kind <= MATCHED and memory[TOUCHES] < 255:  # IGNITED lies between them
            memory[TOUCHES] += 1
