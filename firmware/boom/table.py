"""Boom's table: joins its layout, scene, controls, animation and picture, and puts moves in words."""

from ...engine.boom import actions, rules
from ...engine.boom.sums import ON_SECOND, TIMER
from ...engine.native import const
from ...engine.setup import PERSON
from ..effects import Flight
from ..screen import IDLE
from ..screens.table import Table
from .animation import Animation
from .controls import WATCHING, Controls
from .fuse import Fuse
from .layout import BUTTON, NONE, SLOTS, TRAY, Layout
from .picture import draw_table
from .scene import NOTICE, Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..canvas import Canvas
    from ..pen import Pen
    from ..screen import Area
    from ..screens.play.host import Host

_GLIMPSE_MS = const(600)  # of the cards that a hurried computer has turned up
_A_MATCH_CARD = const(6)  # what `explain.N` is about, after the six sorts of ignite card


class BoomTable(Table):
    def __init__(self, match: "Host", players: int, view_bytes: int) -> None:
        super().__init__(match, players, view_bytes)
        self.layout = Layout(self.canvas.width, self.canvas.height, players, 3, 3)
        self.scene = Scene(Flight(match, 32, 28))
        self.controls = Controls(self)
        self._animation = Animation(self)

    def draw(self, canvas: "Canvas") -> None:
        draw_table(canvas, self)

    def press(self, intent: int) -> None:
        fuse = self.scene.fuse
        if self.active and self.controls.step != WATCHING and not (fuse and fuse.left_ms <= 0):
            self.controls.press(intent)

    def animate(self, kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
        return self._animation.show(kind, seat, a, b)

    def tick(self, elapsed: int) -> int:
        return self.scene.fuse.tick(elapsed) if self.scene.fuse else IDLE

    def refresh(self) -> None:
        view, scene = self.view, self.scene
        # After a card is turned up the picture stands, which keeps the controls quick.
        if not self._animation.only_turned or scene.pair[0] != NONE:
            self.canvas.mark_all()
        self._animation.only_turned = False
        scene.clear_sum()
        if not 0 < view[rules.SECONDS] < rules.UNTIMED:
            self.put_fuse_out()
        elif not scene.fuse:  # its lighting was not shown
            self.light_fuse(view[rules.SECONDS]).burning = True
        self.arrange(4 if any(view[rules.BOX + 9 : rules.BOX + TRAY]) else 3)
        if self.active:
            self.controls.offer()
        else:
            is_a_computers = (
                view[rules.MOVER] < self.players and self.match.seats[view[rules.MOVER]] != PERSON
            )
            self.controls.watch("key.hurry" if is_a_computers else "")
            scene.fill_tray(view, self.layout.slots)
            if not self.note and view[rules.MOVER] < self.players:
                self.tell("turn", 0, view[rules.MOVER])

    def arrange(self, rows: int = 0) -> None:
        """Fit the layout to the hand, to the sum, and to so many rows if that is given."""
        layout, scene, canvas = self.layout, self.scene, self.canvas
        rows = rows or layout.places // 3
        held = sum(self.view[rules.HAND : rules.HAND + TIMER + 1])
        slots = SLOTS if held > 6 else 6 if held > 3 else 3
        if layout.places != 3 * rows or layout.slots != slots:
            self.layout = layout = Layout(canvas.width, canvas.height, self.players, rows, slots)
            canvas.mark_all()
        steps = scene.steps
        if steps:
            on_first = sum(step < ON_SECOND for step in steps)
            layout.place_last_step(len(steps), on_first, steps[-1] < ON_SECOND)
        note_box = layout.note_box(scene.has_sum(), scene.tone == NOTICE)
        if note_box != self.note_box:
            self.note_box = note_box
            canvas.mark_all()

    def mark(self, target: int) -> None:
        if target != NONE:
            x, y, width, height = self.layout.boxes[target]
            self.canvas.mark(x, y, width, height)

    def light_fuse(self, seconds: int) -> Fuse:
        fuse = self.scene.fuse = Fuse(self, seconds)
        self.timed = True
        return fuse

    def put_fuse_out(self) -> None:
        self.scene.fuse = None
        self.timed = False

    def advise(self, moves: bytes) -> None:
        scene, move = self.scene, moves[0]
        self.refresh()
        target = BUTTON
        if move < rules.PICK:
            target = move - rules.FLIP
        elif move < rules.IGNITE:
            first, second, scene.steps = actions.sum_of(moves)
            if scene.steps:
                scene.pair = [first, second]
            else:  # an equal pair is taken as its second card is chosen
                scene.pair[0], target = first, second
        elif move > rules.TIME:
            scene.steps = actions.timer_cards(move)
        self.controls.offer(target)

    def advice_areas(self, moves: bytes) -> "list[Area]":
        layout, view = self.layout, self.view
        if moves[0] < rules.PICK:  # with the card that it may match
            up = [place for place in range(TRAY) if 0 < view[rules.BOX + place] < rules.FACE_DOWN]
            return [layout.boxes[place] for place in [moves[0] - rules.FLIP] + up * (len(up) == 1)]
        if moves[0] < rules.IGNITE and len(moves) == 2:
            return [layout.boxes[move - rules.PICK] for move in moves]
        if moves[0] == rules.TIME:
            return [layout.boxes[BUTTON]]
        if moves[0] != rules.MISS:
            return [layout.sum_box(), layout.boxes[BUTTON]]
        if layout.is_stacked:  # the card of text needs the sum's band, so the pair is seen in the matchbox
            return [layout.tray] + [layout.boxes[place] for place in self.scene.pair if place != NONE]
        return [layout.tray, layout.sum_box()]

    def lesson_areas(self, step: int) -> "list[Area]":
        from .lesson import SPOKEN_OF, THE_SCORES

        layout = self.layout
        return [layout.seats_box() if each == THE_SCORES else layout.boxes[each] for each in SPOKEN_OF[step]]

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
