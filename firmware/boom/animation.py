"""Acts out each event, changing the view and the scene a little at a time on the way to the next view."""

from ...engine.boom import rules
from ...engine.boom.actions import result
from ...engine.boom.sums import ON_SECOND, WILD
from ...engine.native import const
from .. import sounds
from ..effects import shake
from ..screen import FRAME, UNTIL_CONFIRMED
from .layout import BUTTON, NONE, SLOTS, TRAY
from .scene import NOTICE, PLAIN, RIGHT_SUM

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .table import BoomTable

_REDRAW_MS = const(60)  # lets the whole table be drawn before something moves, so that it moves evenly
_MEMORISE_MS = const(2400)  # for cards that are about to be turned down
_HISS = const(b"\x60\x02\x5b\x02\x62\x02\x5d\x02\x64\x02\x5f\x02\x66\x02")
_NEWS = const(b"\x4c\x08\x48\x08\x4f\x0e")


class Animation:
    def __init__(self, table: "BoomTable") -> None:
        self._table = table
        self._scene = table.scene
        self._view = table.view
        self._sound = table.console.sound
        self._ignited = b""  # the IGNITED events of a sum, until its MATCHED names both cards
        self._to_blow = 0  # BLOWN events to come
        self.only_turned = False  # whether the latest move did no more than turn a card up

    def show(self, kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
        table, view = self._table, self._view
        self.only_turned = kind == rules.TURNED
        if self.only_turned:
            if not table.controls.reach and b != rules.DYNAMITE:
                table.tell("event", kind, seat, a, b)
            yield from self._turn(a, b)
            return
        self._scene.tone = PLAIN
        if not table.timed or kind == rules.TIMER_ENDED:
            table.controls.watch("key.skip" if seat == table.seat else "key.hurry")
        if kind == rules.MISSED:
            self._put_sum_away()
            table.tell("event", kind, seat)
            is_alone = seat == table.seat and not (self._is_passing() or table.open_hands)
            yield 400 if is_alone else _MEMORISE_MS
        elif kind == rules.TURNED_DOWN:
            yield from self._turn(a, rules.FACE_DOWN)
        elif kind == rules.DREW:
            yield from self._draw(seat, a)
        elif kind == rules.TURN:
            table.tell("turn", 0, seat)
        elif kind == rules.DEALT:
            view[rules.MATCH_PILE] -= 1
            table.mark(BUTTON)
            yield from self._fly(rules.FACE_DOWN, table.layout.middle(BUTTON), table.layout.middle(a))
            view[rules.BOX + a] = rules.FACE_DOWN
            table.mark(a)
        elif kind == rules.IGNITED:
            self._ignited += bytes((a,))
        elif kind == rules.MATCHED:
            yield from self._match(seat, a & 15, b & 15)
        elif kind == rules.BLAST:
            yield from self._blast(seat, a)
        elif kind == rules.BLOWN:
            self._to_blow -= 1
            yield from self._turn(a, b)
            yield from self._clear_rubble(seat)
        elif kind == rules.TIMER_STARTED:
            yield from self._start_timer(seat)
        elif kind == rules.TIMER_ENDED:
            yield from self._end_timer(seat, a, b)
        elif kind == rules.STUCK:
            table.arrange(4)
            yield from self._give_notice("stuck", b, a)
        elif kind == rules.HANDS_SHARED:
            view[rules.SHARED] = 1
            self._take_up_hand()
            if a:
                yield from self._give_notice("shared", b, a)
        elif kind == rules.ENDED:
            yield from self._give_notice("ended", a > 0, a)

    def _is_passing(self) -> bool:
        """Tell whether the device is about to change hands."""
        return self._table.next_view[rules.SEAT] != self._view[rules.SEAT]

    def _put_sum_away(self) -> None:
        """A secret hand goes too if the device is to change hands, so that the cards can be shown round."""
        self._scene.clear_sum()
        if self._is_passing() and not self._view[rules.SHARED]:
            self._scene.counts = bytearray(SLOTS)
        self._rearrange()

    def _rearrange(self) -> None:
        self._table.arrange()
        self._table.canvas.mark_all()

    def _take_up_hand(self) -> None:
        for start, end in (rules.HAND_SIZES, rules.BOX), (rules.HAND, rules.BY_PERSON):
            self._view[start:end] = self._table.next_view[start:end]
        self._rearrange()
        self._scene.fill_tray(self._view, self._table.layout.slots)

    def _burn(self, burning: bool) -> None:
        """Hold the clock, if there is one, or let it go on."""
        if self._scene.fuse:
            self._scene.fuse.burning = burning
            self._table.match.since_move = 0  # a computer's next touch takes its full time from here

    def _turn(self, place: int, shown: int) -> "Iterator[int]":
        table, scene, view = self._table, self._scene, self._view
        if view[rules.BOX + place] == shown:
            return
        self._sound(sounds.CARD)
        scene.turning = place
        half = table.layout.boxes[place][2] // 2 - 5
        for progress in table.match.tween(120 if table.timed else 210):
            if progress > 160:
                view[rules.BOX + place] = shown
            scene.narrowed = half * progress // 160 if progress < 160 else half * (256 - progress) // 96
            table.mark(place)
            yield FRAME

    def _fly(self, shown: int, start: "tuple[int, int]", end: "tuple[int, int]") -> "Iterator[int]":
        return self._scene.flight.fly(shown, start, end, 90 if self._table.timed else 180)

    def _draw(self, seat: int, count: int) -> "Iterator[int]":
        table = self._table
        self._sound(sounds.CARD)
        self._view[rules.HAND_SIZES + seat] += count
        table.canvas.mark_all()
        if not (self._is_passing() or table.next_view[rules.SHARED]):
            self._take_up_hand()
        if not table.timed:
            table.tell("event", rules.DREW, seat, count)
            yield 700

    def _match(self, seat: int, first: int, second: int) -> "Iterator[int]":
        table, scene, view = self._table, self._scene, self._view
        ignited, self._ignited = self._ignited, b""
        unseen = ignited and not scene.steps
        if unseen:  # someone else's sum, which is written out slowly enough to follow
            self._burn(False)
            scene.pair = [first, second]
            for each in ignited:
                scene.steps.append(each >> 4 | ON_SECOND * (each & 15 == second))
                if seat == table.seat or view[rules.SHARED]:
                    scene.fill_tray(view, table.layout.slots)
                self._rearrange()
                table.tell("ignites", 0, seat, each >> 4)
                self._sound(sounds.CARD)
                yield 500 if table.timed else 900
        way = 0 if not ignited else 1 if ignited[0] >> 4 == WILD else 2
        table.tell("matched", way, result(view[rules.BOX + first], 0, scene.steps, len(scene.steps)))
        scene.verdict = RIGHT_SUM
        scene.lit = 1 << first | 1 << second
        self._sound(sounds.GAIN)
        table.canvas.mark_all()
        yield 200 if table.timed and not unseen else 1400 if ignited else 800
        view[rules.SCORES + seat] += len(ignited)
        if scene.has_pair():
            scene.clear_sum()
            self._rearrange()
            yield _REDRAW_MS
        yield from self._collect(seat)
        if unseen:
            self._burn(True)

    def _collect(self, seat: int) -> "Iterator[int]":
        """Send the lit cards to a seat's pile, counting each."""
        table, scene, view = self._table, self._scene, self._view
        layout = table.layout
        pile = (layout.pane + (16 if table.timed else (2 * seat + 1) * layout.seat_width // 2), 12)
        for place in range(TRAY):
            if scene.lit >> place & 1:
                scene.lit ^= 1 << place
                shown, view[rules.BOX + place] = view[rules.BOX + place], 0
                table.mark(place)
                yield from self._fly(shown, layout.middle(place), pile)
                view[rules.SCORES + seat] += 1
                self._sound(sounds.TICK)
                table.canvas.mark(*layout.seats_box())

    def _blast(self, seat: int, place: int) -> "Iterator[int]":
        table, scene = self._table, self._scene
        self._burn(False)  # what a blast takes is for all to see, so the clock waits
        table.tell("dynamite")
        self._sound(_HISS)
        yield 600
        taken = [
            each for each in range(TRAY) if rules.blast_reaches(place, each) and self._view[rules.BOX + each]
        ]
        scene.lit = sum(1 << each for each in taken)
        scene.burst = place
        self._to_blow = len(taken) - 1
        table.tell("blast", 0, seat, len(taken))
        self._sound(sounds.BLAST)
        table.canvas.mark_all()
        yield _REDRAW_MS
        yield from shake(table.match)
        yield 400
        scene.burst = NONE
        table.canvas.mark_all()
        yield _REDRAW_MS
        yield from self._clear_rubble(seat)

    def _clear_rubble(self, seat: int) -> "Iterator[int]":
        if not self._to_blow:
            yield 1800
            yield from self._collect(seat)
            self._burn(True)

    def _start_timer(self, seat: int) -> "Iterator[int]":
        table = self._table
        self._put_sum_away()
        table.tell("ready", 0, seat, table.light_fuse(table.next_view[rules.SECONDS]).seconds)
        self._sound(_HISS)
        yield 1500 if table.match.seats[seat] else 900
        self._burn(True)

    def _end_timer(self, seat: int, stake: int, is_won: int) -> "Iterator[int]":
        table, view = self._table, self._view
        table.put_fuse_out()
        self._put_sum_away()
        if table.players > 1:
            view[rules.SCORES + seat] += stake * is_won
            table.tell("timer-over", is_won, seat, stake)
            self._sound(sounds.GAIN if is_won else sounds.CANCEL)
            yield 2000 + 400 * view[rules.UP]  # longer for each card to be memorised

    def _give_notice(self, key: str, number: int, count: int) -> "Iterator[int]":
        """Stop the game until someone has read why it has changed. A solo game never stops."""
        table, scene = self._table, self._scene
        if table.players == 1:
            return
        self._sound(_NEWS)
        table.tell(key, number, count)
        scene.tone = NOTICE
        table.controls.watch("key.ok")
        self._rearrange()
        yield 4000 if min(table.match.seats) else UNTIL_CONFIRMED
        table.tell("")
        scene.tone = PLAIN
        table.controls.watch("key.skip")
        self._rearrange()
        yield _REDRAW_MS
