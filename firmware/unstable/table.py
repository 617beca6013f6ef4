"""The table of Unstable Explosives: a layout, a picture, controls and an animation, and what it says."""

from ...engine.game import NO_SEAT
from ...engine.native import const
from ...engine.unstable import actions, rules
from ..chrome import mark_footer
from ..effects import Flight
from ..screens.table import Table
from . import animation
from .controls import DYNAMITE, Controls, kind_of
from .layout import SLOTS, Layout
from .picture import Picture
from .scene import ACTING, AT_REST, Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..canvas import Canvas
    from ..pen import Pen
    from ..screen import Area
    from ..screens.play.host import Host

_TOOK_NOTHING = const(15)  # among the events' phrases


class UnstableTable(Table):
    def __init__(self, match: "Host", players: int, view_bytes: int) -> None:
        super().__init__(match, players, view_bytes)
        self.layout = layout = Layout(self.canvas.width, self.canvas.height, players)
        self.note_box = layout.note_box
        self.scene = Scene(players)
        self.flight = Flight(match, layout.pitch, layout.row)
        self.controls = Controls(self)
        self._picture = Picture(self)

    def draw(self, canvas: "Canvas") -> None:
        self._picture.draw(canvas)

    def press(self, intent: int) -> None:
        self.controls.press(intent)

    def animate(self, kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
        self.enter(ACTING)
        if kind != rules.DREW:
            self.tell("event", _phrase(kind, a), seat, a, b)
        return animation.animate(self, kind, seat, a, b)

    def refresh(self) -> None:
        view, scene = self.view, self.scene
        self.canvas.seams = self.layout.seams
        self.canvas.mark_all()
        has_told = scene.phase != AT_REST  # the note is the last event of a move
        scene.phase = AT_REST
        scene.clear()
        scene.cast(self.match.seats)
        self.controls.begin()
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
        layout, card = self.layout, actions.card_of(moves)
        areas = [layout.stage_area(), layout.slot_area(0, SLOTS)]
        if card == rules.SWAP or kind_of(card) == DYNAMITE:
            areas.append(layout.seat_area(actions.recipient_of(moves)))
        elif card == rules.DETONATE:  # its reasons are about the scores
            areas.append(layout.seat_area(self.view[rules.MOVER]))
        return areas

    def lesson_areas(self, step: int) -> "list[Area]":
        from . import lesson  # in memory only during a lesson

        return lesson.areas(self.layout, step)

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

    def enter(self, phase: int) -> None:
        if phase != self.scene.phase:
            self.scene.phase = phase
            mark_footer(self.canvas)
            self.mark_hand()

    def mark_seat(self, seat: int) -> None:
        """NO_SEAT lies off the panel, and so marks nothing."""
        self.canvas.mark(*self.layout.seat_area(seat))

    def mark_face(self, seat: int) -> None:
        layout = self.layout
        self.canvas.mark(seat * layout.tile, layout.face_y, layout.tile, layout.figures_y - layout.face_y)

    def mark_stage(self) -> None:
        self.canvas.mark(*self.layout.stage_area())

    def mark_slot(self, slot: int, count: int = 1) -> None:
        layout = self.layout
        self.canvas.mark(layout.hand_x + slot * layout.pitch, layout.hand_y, count * layout.pitch, layout.row)

    def mark_hand(self) -> None:
        self.mark_slot(0, SLOTS)


def _phrase(kind: int, a: int) -> int:
    return _TOOK_NOTHING if kind == rules.TOOK and not a else kind


TABLE = UnstableTable
