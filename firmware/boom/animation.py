"""Acts out each event, changing the view and the scene a little at a time on the way to the next view."""

from ...engine import modules
from ...engine.boom import rules
from ...engine.boom.actions import result
from ...engine.boom.sums import ON_SECOND, WILD
from ...engine.native import const
from .. import sounds
from ..screen import FRAME
from ..screens.widgets.portraits import GLAD, SAD
from .layout import SLOTS, TRAY
from .scene import PLAIN, RIGHT_SUM

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .table import BoomTable

_MEMORISE_MS = const(2400)  # for cards that are about to be turned down
_FEAT = const(3)  # so many matches in a row are worth a word from a rival, as is a blast


class Animation:
    def __init__(self, table: "BoomTable") -> None:
        self.table = table
        self._scene = table.scene
        self._view = table.view
        self._picture = table.picture
        self.sound = table.console.sound
        self._ignited = b""  # the IGNITED events of a sum, until its MATCHED names both cards
        self.to_blow = 0  # BLOWN events to come
        self._streak = 0  # matches and blasts so far in this turn

    def show(self, kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
        table, view, picture = self.table, self._view, self._picture
        if kind == rules.TURNED:
            if not table.controls.reach and b != rules.DYNAMITE:
                table.tell("event", kind, seat, a, b)
            yield from self.turn(a, b)
            return
        self._scene.tone = PLAIN
        if not table.timed or kind == rules.TIMER_ENDED:
            table.controls.watch("key.skip" if seat == table.seat else "key.hurry")
        if kind == rules.MISSED:
            table.tell("event", kind, seat)
            self.put_sum_away()
            picture.seats.set_mood(seat, SAD)
            is_alone = seat == table.seat and not (self._is_passing() or table.open_hands)
            yield 400 if is_alone else _MEMORISE_MS
        elif kind == rules.TURNED_DOWN:
            yield from self.turn(a, rules.FACE_DOWN)
        elif kind == rules.DREW:
            yield from self._draw(seat, a)
        elif kind == rules.TURN:
            self._streak = 0
            table.tell("turn", 0, seat)
        elif kind == rules.DEALT:
            view[rules.MATCH_PILE] -= 1
            picture.paint_button()
            yield from self._fly(rules.FACE_DOWN, picture.button.middle(0), picture.matchbox.middle(a))
            view[rules.BOX + a] = rules.FACE_DOWN
            picture.paint_place(a)
        elif kind == rules.IGNITED:
            self._ignited += bytes((a,))
        elif kind == rules.MATCHED:
            yield from self._match(seat, a & 15, b & 15)
        elif kind != rules.LAID_OPEN:
            with modules.borrowed("firmware.boom.happenings"):
                from .happenings import show

                yield from show(self, kind, seat, a, b)

    def _is_passing(self) -> bool:
        """Tell whether the device is about to change hands."""
        return self.table.next_view[rules.SEAT] != self._view[rules.SEAT]

    def put_sum_away(self) -> None:
        """A secret hand goes too if the device is to change hands, so that the cards can be shown round."""
        self._scene.clear_sum()
        if self._is_passing() and not self._view[rules.SHARED]:
            self._scene.counts = bytearray(SLOTS)
        self._picture.paint()

    def take_up_hand(self) -> None:
        for start, end in (rules.HAND_SIZES, rules.BOX), (rules.HAND, rules.BY_PERSON):
            self._view[start:end] = self.table.next_view[start:end]
        self._picture.show_hand()
        self._picture.paint()

    def burn(self, burning: bool) -> None:
        """Hold the clock, if there is one, or let it go on."""
        if self._scene.fuse:
            self._scene.fuse.burning = burning
            self.table.match.since_move = 0  # a computer's next touch takes its full time from here

    def turn(self, place: int, shown: int) -> "Iterator[int]":
        table, scene, view = self.table, self._scene, self._view
        if view[rules.BOX + place] == shown:
            return
        self.sound(sounds.CARD)
        scene.turning = place
        if place < 3:  # where a rival's words lie
            self._picture.seats.hush()
        for progress in table.match.tween(120 if table.timed else 210):
            if progress > 160:
                view[rules.BOX + place] = shown
            scene.narrowed = 13 * progress // 160 if progress < 160 else 13 * (256 - progress) // 96
            self._picture.paint_place(place)
            yield FRAME

    def _fly(self, shown: int, start: "tuple[int, int]", end: "tuple[int, int]") -> "Iterator[int]":
        return self._picture.flight.fly(shown, start, end, 90 if self.table.timed else 180)

    def _draw(self, seat: int, count: int) -> "Iterator[int]":
        table = self.table
        self.sound(sounds.CARD)
        self._view[rules.HAND_SIZES + seat] += count
        if not (self._is_passing() or table.next_view[rules.SHARED]):
            self.take_up_hand()
        if not table.timed:
            table.tell("event", rules.DREW, seat, count)
            yield 700

    def _match(self, seat: int, first: int, second: int) -> "Iterator[int]":
        table, scene, view = self.table, self._scene, self._view
        ignited, self._ignited = self._ignited, b""
        unseen = ignited and not scene.steps
        if unseen:  # someone else's sum, which is written out slowly enough to follow
            self.burn(False)
            scene.pair = [first, second]
            for each in ignited:
                scene.steps.append(each >> 4 | ON_SECOND * (each & 15 == second))
                if seat == table.seat or view[rules.SHARED]:
                    self._picture.show_hand()
                self._picture.paint()
                table.tell("ignites", 0, seat, each >> 4)
                self.sound(sounds.CARD)
                yield 500 if table.timed else 900
        way = 0 if not ignited else 1 if ignited[0] >> 4 == WILD else 2
        table.tell("matched", way, result(view[rules.BOX + first], 0, scene.steps, len(scene.steps)))
        scene.verdict = RIGHT_SUM
        scene.lit = 1 << first | 1 << second
        self.sound(sounds.streak(self._streak))
        self._picture.seats.set_mood(seat, GLAD)
        self._picture.paint()
        yield 200 if table.timed and not unseen else 1400 if ignited else 800
        scene.clear_sum()
        self._picture.paint()
        yield from self.collect(seat, len(ignited), self._streak + 1 == _FEAT)
        if unseen:
            self.burn(True)

    def collect(self, seat: int, ignited: int, is_a_feat: bool) -> "Iterator[int]":
        """Send the lit cards to a seat's pile, counting each, and then the ignite cards."""
        table, scene, view, picture = self.table, self._scene, self._view, self._picture
        self._streak += 1
        if is_a_feat and not table.timed:
            self._remark_on(seat)
        x, y, width, height = picture.seats.area(seat)
        for place in range(TRAY):
            if scene.lit >> place & 1:
                scene.lit ^= 1 << place
                shown, view[rules.BOX + place] = view[rules.BOX + place], 0
                picture.paint_place(place)
                yield from self._fly(shown, picture.matchbox.middle(place), (x + width - 9, y + height // 2))
                view[rules.SCORES + seat] += 1
                picture.seats.scores[seat] += 1
                picture.seats.repaint(seat)
                self.sound(sounds.TICK)
        if ignited:
            yield from self.count(seat, ignited)

    def count(self, seat: int, cards: int) -> "Iterator[int]":
        self._view[rules.SCORES + seat] += cards
        return self._picture.seats.count_up(seat, self._view[rules.SCORES + seat])

    def _remark_on(self, seat: int) -> None:
        """A computer cheers its own feat. At a person's, the computer that is furthest ahead groans."""
        levels, seats = self.table.match.seats, self._picture.seats
        computers = [each for each in range(len(levels)) if levels[each]]
        seats.react(seat, GLAD)
        if computers and not levels[seat]:
            seats.react(max(computers, key=lambda each: seats.scores[each]), SAD)
