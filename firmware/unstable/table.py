"""The table of Unstable Explosives: a layout, a picture, controls and an animation, and what it says."""

from ...engine.native import const
from ...engine.unstable import actions, rules
from ..chrome import mark_footer
from ..effects import Flight
from ..screens.table import Table
from . import animation
from .controls import Controls, kind_of
from .layout import SLOTS, Layout
from .picture import Picture
from .scene import ACTING, AT_REST, Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..canvas import Canvas
    from ..pen import Pen
    from ..screens.match import Match

_TOOK_NOTHING = const(15)  # among the events' phrases


class UnstableTable(Table):
    def __init__(self, match: "Match", players: int, view_bytes: int) -> None:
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
        self.canvas.seams = (self.layout.hand_y, self.layout.stage)
        self.canvas.mark_all()
        self.scene.clear()
        self.scene.phase = AT_REST
        undone = self.note == "undone"
        self.controls.begin()
        mover = self.view[rules.MOVER]
        if not self.active and mover != rules.NO_SEAT and self.note != "event":
            self.tell("waiting", 0, mover)
        if undone:
            self.tell("undone")

    def advise(self, moves: bytes) -> None:
        self.controls.advise(moves)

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
        """Return the sticks in one of the viewer's held stacks."""
        return self.view[rules.held_stack(self.view, self.seat, index) + rules.STICKS]

    def enter(self, phase: int) -> None:
        if phase != self.scene.phase:
            self.scene.phase = phase
            mark_footer(self.canvas)
            self.mark_hand()

    def mark_seat(self, seat: int) -> None:
        """NO_SEAT and NOBODY lie off the panel, and so mark nothing."""
        layout = self.layout
        self.canvas.mark(seat * layout.tile, layout.top, layout.tile, layout.stage - layout.top)

    def mark_stage(self) -> None:
        self.canvas.mark(0, self.layout.stage, self.canvas.width, self.layout.row)

    def mark_slot(self, slot: int, count: int = 1) -> None:
        layout = self.layout
        self.canvas.mark(layout.hand_x + slot * layout.pitch, layout.hand_y, count * layout.pitch, layout.row)

    def mark_hand(self) -> None:
        self.mark_slot(0, SLOTS)


def _phrase(kind: int, a: int) -> int:
    return _TOOK_NOTHING if kind == rules.TOOK and not a else kind


TABLE = UnstableTable
