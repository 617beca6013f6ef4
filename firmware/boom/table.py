"""Boom's table: joins its layout, scene, controls, animation and picture, and puts moves in words."""

from ...engine import modules
from ...engine.boom import rules
from ...engine.native import const
from ...engine.setup import PERSON
from ..players import MORE_TIME
from ..screen import IDLE
from ..screens.table import Table
from ..screens.widgets.names import helpers_in
from ..style import BACKDROP
from .animation import Animation
from .controls import WATCHING, Controls
from .layout import NONE, TRAY, Layout
from .picture import Picture
from .scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..canvas import Canvas
    from ..pen import Pen
    from ..screen import Area
    from ..screens.play.host import Host
    from .fuse import Fuse

_GLIMPSE_MS = const(600)  # of the cards that a hurried computer has turned up
_A_MATCH_CARD = const(6)  # what `explain.N` is about, after the six sorts of ignite card


class BoomTable(Table):
    paints_without_allocating = True

    def __init__(self, match: "Host", players: int, view_bytes: int) -> None:
        super().__init__(match, players, view_bytes)
        self.layout = Layout(self.canvas, 3)
        self.scene = Scene()
        self.controls = Controls(self)
        self.picture = Picture(self)
        self._animation = Animation(self)
        self._helpers = bytes(helpers_in(self.console, seat, match.seated) for seat in range(players))

    def draw(self, canvas: "Canvas") -> None:
        """A blast is too large and too rare to keep in memory, so it comes from flash."""
        canvas.clear(BACKDROP)
        self.draw_parts(canvas)
        if self.scene.burst != NONE:
            x, y, width, height = self.layout.boxes[self.scene.burst]
            canvas.sprite("burst", not self.layout.is_tall, x + width // 2, y + height // 2)

    def press(self, intent: int) -> None:
        fuse = self.scene.fuse
        if self.active and self.controls.step != WATCHING and not (fuse and fuse.left_ms <= 0):
            self.picture.seats.hush()
            self.controls.press(intent)

    def animate(self, kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
        return self._animation.show(kind, seat, a, b)

    def tick(self, elapsed: int) -> int:
        fuse = self.scene.fuse
        return min(Table.tick(self, elapsed), fuse.tick(elapsed) if fuse else IDLE)

    def refresh(self) -> None:
        view, scene = self.view, self.scene
        scene.clear_sum()
        if not 0 < view[rules.SECONDS] < rules.UNTIMED:
            self.put_fuse_out()
        elif not scene.fuse or scene.fuse.seat != view[rules.MOVER]:  # its lighting was not shown
            self.light_fuse(view[rules.SECONDS]).burning = True
        self.picture.renew(4 if any(view[rules.BOX + 9 : rules.BOX + TRAY]) else 3)
        if self.active:
            self.controls.offer()
        else:
            is_a_computers = (
                view[rules.MOVER] < self.players and self.match.seats[view[rules.MOVER]] != PERSON
            )
            self.controls.watch("key.hurry" if is_a_computers else "")
            self.picture.show_hand()
            self.picture.paint()
            if not self.note and view[rules.MOVER] < self.players:
                self.tell("turn", 0, view[rules.MOVER])

    def helpers(self) -> int:
        """Return the helpers of whoever is looking: the seat whose view it is, or else the mover."""
        seat = self.seat if self.seat >= 0 else self.view[rules.MOVER]
        return self._helpers[seat] if seat < self.players and self.match.seats[seat] == PERSON else 0

    def stretched(self, seconds: int) -> int:
        """Return how long the mover gets. A computer never has more, nor has a time attack."""
        mover = self.view[rules.MOVER]
        if self.players == 1 or self.match.seats[mover] != PERSON:
            return seconds
        stretch: int = self.console.setting("timer")
        return seconds * stretch * (2 if self._helpers[mover] & MORE_TIME else 1)

    def light_fuse(self, seconds: int) -> "Fuse":
        with modules.borrowed():  # the fuse itself keeps its code, until it is put out
            from .fuse import Fuse
        fuse = self.scene.fuse = Fuse(self, seconds)
        self.timed = True
        return fuse

    def put_fuse_out(self) -> None:
        if self.scene.fuse:
            self.scene.fuse = None
            self.timed = False
            self.picture.clock.repaint()
            self.picture.seats.place(self.layout.seats)

    def advise(self, moves: bytes) -> None:
        with modules.borrowed():
            from .advising import point_to

            point_to(self, moves)

    def advice_areas(self, moves: bytes) -> "list[Area]":
        with modules.borrowed():
            from .advising import areas

            return areas(self, moves)

    def lesson_areas(self, step: int) -> "list[Area]":
        from .lesson import SPOKEN_OF, THE_SCORES

        layout = self.layout
        return [layout.seats if each == THE_SCORES else layout.boxes[each] for each in SPOKEN_OF[step]]

    def glimpse_ms(self, moves: bytes) -> int:
        return _GLIMPSE_MS if moves[0] == rules.MISS or moves[0] == rules.TIME else 0

    def say_action(self, canvas: "Canvas", moves: bytes) -> "Pen":
        move = moves[0]
        if rules.PICK <= move < rules.IGNITE:
            box = rules.BOX - rules.PICK
            return canvas.say_nth("action", 1, self.view[box + move], self.view[box + moves[1]])
        return canvas.say_nth("action", 0 if move < rules.PICK else 2 + (move > rules.TIME), move)

    def say_event(self, canvas: "Canvas", kind: int, seat: int, a: int, b: int) -> "Pen | None":
        if kind == rules.TURNED and b == rules.DYNAMITE:
            return None
        if kind == rules.IGNITED:
            a, b = a >> 4, b - 64
        elif kind == rules.MATCHED:
            a, b = a >> 4, b >> 4
        elif kind == rules.BLOWN and b == rules.DYNAMITE:
            return canvas.say("blown-dynamite")
        elif kind == rules.TIMER_ENDED:
            return canvas.say_nth("timer-over", b, seat, a)
        return super().say_event(canvas, kind, seat, a, b)

    def explanation(self) -> int:
        card = self.controls.card_at_cursor()
        # The three plus cards share a text, as do the three minus cards.
        return _A_MATCH_CARD if card == NONE else max(card // 3, card - 4)

    def has_secrets(self, view: bytearray) -> bool:
        return not view[rules.SHARED]


TABLE = BoomTable
