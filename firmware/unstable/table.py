"""The table of Unstable Explosives: a layout, a picture, controls and an animation, and what it says."""

from ...engine.game import NO_SEAT
from ...engine.native import const
from ...engine.unstable import actions, rules
from ..parts.places import NOWHERE
from ..screens.table import Table
from . import animation
from .controls import DYNAMITE, Controls, kind_of
from .layout import Layout
from .picture import Picture

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..canvas import Canvas
    from ..pen import Pen
    from ..screen import Area
    from ..screens.play.host import Host

_TOOK_NOTHING = const(15)  # among the events' phrases


class UnstableTable(Table):
    paints_without_allocating = True

    def __init__(self, match: "Host", players: int, view_bytes: int) -> None:
        super().__init__(match, players, view_bytes)
        self.layout = Layout(self.canvas)
        self.is_acting = False  # from a move's first event until the next `refresh`
        self.controls = Controls(self)
        self.picture = Picture(self)

    def draw(self, canvas: "Canvas") -> None:
        self.picture.draw(canvas)

    def press(self, intent: int) -> None:
        self.picture.seats.hush()
        self.controls.press(intent)

    def animate(self, kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
        self.is_acting = True
        self.picture.hand.point(NOWHERE)
        self.show_keys(0, "key.skip", "key.menu")
        if kind != rules.DREW:
            self.tell("event", _phrase(kind, a), seat, a, b)
        return animation.animate(self, kind, seat, a, b)

    def refresh(self) -> None:
        view = self.view
        has_told, self.is_acting = self.is_acting, False  # the note is the last event of a move
        self.picture.clear()
        if self.active:
            self.picture.seats.hush()  # the words may lie over the note
        self.controls.begin()
        self.picture.paint()
        if self.active or has_told:
            return
        mover, passer = view[rules.MOVER], view[rules.PASSER]
        if mover == NO_SEAT:
            self.tell("event", rules.ENDED)
        elif passer == NO_SEAT or view[rules.ASIDE_COUNT]:
            self.tell("waiting", 0, mover)
        else:
            self.tell("event", rules.PASSED, passer, mover, view[rules.ACTIVE + rules.STICKS])

    def advise(self, moves: bytes) -> None:
        self.controls.advise(moves)

    def advice_areas(self, moves: bytes) -> "list[Area]":
        seats, card = self.picture.seats, actions.card_of(moves)
        areas = [self.layout.stack, self.layout.hand]
        if card == rules.SWAP or kind_of(card) == DYNAMITE:
            areas.append(seats.area(actions.recipient_of(moves)))
        elif card == rules.DETONATE:  # its reasons are about the scores
            areas.append(seats.area(self.view[rules.MOVER]))
        return areas

    def lesson_areas(self, step: int) -> "list[Area]":
        from . import lesson  # in memory only during a lesson

        return lesson.areas(self, step)

    def say_action(self, canvas: "Canvas", moves: bytes) -> "Pen":
        card = value = actions.card_of(moves)
        if card == rules.SWAP:
            picked = self.view[rules.PICKED]
            value = self.held_sticks(picked - 1 if picked else actions.picked_of(moves))
        return canvas.say_nth("action", kind_of(card), value, actions.recipient_of(moves))

    def say_event(self, canvas: "Canvas", kind: int, seat: int, a: int, b: int) -> "Pen | None":
        return super().say_event(canvas, _phrase(kind, a), seat, a, b)

    def explanation(self) -> int:
        return kind_of(self.controls.card())

    def held_sticks(self, index: int) -> int:
        """Return the sticks in one of the mover's held stacks."""
        return self.view[rules.held_stack(self.view, self.view[rules.MOVER], index) + rules.STICKS]


def _phrase(kind: int, a: int) -> int:
    return _TOOK_NOTHING if kind == rules.TOOK and not a else kind


TABLE = UnstableTable
