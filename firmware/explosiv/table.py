"""Explosiv's table: a layout, a picture, controls and an animation, and what it says of a move."""

from ...engine.explosiv import rules
from ...engine.explosiv import view as board
from ...engine.explosiv.view import ASIDE, MOVER, line_of, number_of
from ...engine.game import NO_SEAT
from ...engine.native import const
from ..screens.table import Table
from ..style import PAPER, SPARK
from . import animation
from .controls import CHOOSING_LINE, SETTING_ASIDE, Controls
from .layout import Layout
from .picture import Picture
from .scene import NO_LINE, Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..canvas import Canvas
    from ..pen import Pen
    from ..screen import Area
    from ..screens.play.host import Host

# What `explain.N` is about.
_A_CARD = const(0)
_AN_EIGHT = const(1)
_A_SUITCASE = const(2)  # and the next under E8
_A_BOMB = const(4)  # likewise


class ExplosivTable(Table):
    paints_without_allocating = True

    def __init__(self, match: "Host", players: int, view_bytes: int) -> None:
        super().__init__(match, players, view_bytes)
        self.layout = Layout(self.canvas, players)
        self.scene = Scene(players)
        self.controls = Controls(self)
        self.picture = Picture(self)

    def press(self, intent: int) -> None:
        self.picture.seats.hush()
        self.controls.press(intent)

    def animate(self, kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
        return animation.animate(self, kind, seat, a, b)

    def refresh(self) -> None:
        scene = self.scene
        scene.scoring = NO_LINE
        scene.points = [board.points(self.view, seat) for seat in range(self.players)]
        self.reckon()
        self.controls.begin()
        if self.controls.step == SETTING_ASIDE:
            self.picture.note.tell_in(SPARK, "stuck")
        else:
            self.tell_last_move()
        self.picture.show_burst(NO_LINE)
        self.picture.show()

    def reckon(self) -> None:
        """Take up a change in the view."""
        self.scene.reckon(self.view, self.seat)
        self.layout.fit_cards(self.scene.longest, self.scene.fuse_length)

    def advise(self, moves: bytes) -> None:
        self.controls.advise(moves[0])

    def advice_areas(self, moves: bytes) -> "list[Area]":
        areas = [self.layout.hand_area(number_of(moves[0]))]
        for line, standing in enumerate(self.scene.standings):
            # Under E8 a move can also be advised for the bomb that it takes off your hands elsewhere.
            may_be_saved = (
                self.view[board.LONGEST_EXPLODES] and standing.worth < 0 and standing.leader == self.seat
            )
            if line == line_of(moves[0]) or may_be_saved:
                areas.append(self.layout.line_area(line))
        return areas

    def lesson_areas(self, step: int) -> "list[Area]":
        from . import lesson  # in memory only during a lesson

        return lesson.areas(self.layout, step)

    def say_action(self, canvas: "Canvas", moves: bytes) -> "Pen":
        line = line_of(moves[0])
        return canvas.say("action.aside" if line == ASIDE else "action", number_of(moves[0]), line)

    def say_event(self, canvas: "Canvas", kind: int, seat: int, a: int, b: int) -> "Pen | None":
        if kind == rules.SCORED:
            return canvas.say_nth("scored", a >> 4, seat, a & 15, b - rules.WORTH_BIAS)
        return super().say_event(canvas, kind, seat, a & 15 if kind == rules.FORFEITED else a, b)

    def explanation(self) -> int:
        controls = self.controls
        if controls.step != CHOOSING_LINE:
            return _AN_EIGHT if controls.card == 8 else _A_CARD
        about = _A_BOMB if board.is_bomb(self.view, controls.line) else _A_SUITCASE
        return about + self.view[board.LONGEST_EXPLODES]

    def tell_last_move(self) -> None:
        view = self.view
        seat, move = view[board.LAST_SEAT], view[board.LAST_MOVE]
        if seat != NO_SEAT:
            kind = rules.PUT_ASIDE if line_of(move) == ASIDE else rules.PLACED
            self.picture.note.tell_in(PAPER, "event", kind, seat, line_of(move), number_of(move))
        elif view[MOVER] != NO_SEAT:
            self.picture.note.tell_in(
                PAPER, "event", rules.ROUND_BEGUN, view[MOVER], view[board.ROUND], view[board.ROUNDS]
            )


TABLE = ExplosivTable
