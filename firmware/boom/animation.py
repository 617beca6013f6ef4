"""Acts out each event, changing the view and the scene a little at a time on the way to the next view."""

from ...engine.boom import rules
from ...engine.boom.actions import result
from ...engine.boom.sums import ON_SECOND, WILD
from ...engine.native import const
from .. import sounds
from ..effects import shake
from ..screen import FRAME, UNTIL_CONFIRMED
from ..screens.widgets.portraits import GLAD, SAD, WORRIED
from .layout import NONE, SLOTS, TRAY
from .scene import NOTICE, PLAIN, RIGHT_SUM

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .table import BoomTable

_MEMORISE_MS = const(2400)  # for cards that are about to be turned down
_FEAT = const(3)  # so many matches in a row are worth a word from a rival, as is a blast
_HISS = const(b"\xe0\x04\xe2\x04\xe4\x03\xe6\x03")
_NEWS = const(b"\x4c\x08\x48\x08\x4f\x0e")


class Animation:
    def __init__(self, table: "BoomTable") -> None:
        self._table = table
        self._scene = table.scene
        self._view = table.view
        self._picture = table.picture
        self._sound = table.console.sound
        self._ignited = b""  # the IGNITED events of a sum, until its MATCHED names both cards
        self._to_blow = 0  # BLOWN events to come
        self._streak = 0  # matches and blasts so far in this turn

    def show(self, kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
        table, view, picture = self._table, self._view, self._picture
        if kind == rules.TURNED:
            if not table.controls.reach and b != rules.DYNAMITE:
                table.tell("event", kind, seat, a, b)
            yield from self._turn(a, b)
            return
        self._scene.tone = PLAIN
        if not table.timed or kind == rules.TIMER_ENDED:
            table.controls.watch("key.skip" if seat == table.seat else "key.hurry")
        if kind == rules.MISSED:
            table.tell("event", kind, seat)
            self._put_sum_away()
            picture.seats.set_mood(seat, SAD)
            is_alone = seat == table.seat and not (self._is_passing() or table.open_hands)
            yield 400 if is_alone else _MEMORISE_MS
        elif kind == rules.TURNED_DOWN:
            yield from self._turn(a, rules.FACE_DOWN)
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
            picture.renew(4)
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
        self._picture.paint()

    def _take_up_hand(self) -> None:
        for start, end in (rules.HAND_SIZES, rules.BOX), (rules.HAND, rules.BY_PERSON):
            self._view[start:end] = self._table.next_view[start:end]
        self._picture.show_hand()
        self._picture.paint()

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
        if place < 3:  # where a rival's words lie
            self._picture.seats.hush()
        for progress in table.match.tween(120 if table.timed else 210):
            if progress > 160:
                view[rules.BOX + place] = shown
            scene.narrowed = 13 * progress // 160 if progress < 160 else 13 * (256 - progress) // 96
            self._picture.paint_place(place)
            yield FRAME

    def _fly(self, shown: int, start: "tuple[int, int]", end: "tuple[int, int]") -> "Iterator[int]":
        return self._picture.flight.fly(shown, start, end, 90 if self._table.timed else 180)

    def _draw(self, seat: int, count: int) -> "Iterator[int]":
        table = self._table
        self._sound(sounds.CARD)
        self._view[rules.HAND_SIZES + seat] += count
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
                    self._picture.show_hand()
                self._picture.paint()
                table.tell("ignites", 0, seat, each >> 4)
                self._sound(sounds.CARD)
                yield 500 if table.timed else 900
        way = 0 if not ignited else 1 if ignited[0] >> 4 == WILD else 2
        table.tell("matched", way, result(view[rules.BOX + first], 0, scene.steps, len(scene.steps)))
        scene.verdict = RIGHT_SUM
        scene.lit = 1 << first | 1 << second
        self._sound(sounds.streak(self._streak))
        self._picture.seats.set_mood(seat, GLAD)
        self._picture.paint()
        yield 200 if table.timed and not unseen else 1400 if ignited else 800
        scene.clear_sum()
        self._picture.paint()
        yield from self._collect(seat, len(ignited), self._streak + 1 == _FEAT)
        if unseen:
            self._burn(True)

    def _collect(self, seat: int, ignited: int, is_a_feat: bool) -> "Iterator[int]":
        """Send the lit cards to a seat's pile, counting each, and then the ignite cards."""
        table, scene, view, picture = self._table, self._scene, self._view, self._picture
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
                self._sound(sounds.TICK)
        if ignited:
            yield from self._count(seat, ignited)

    def _count(self, seat: int, cards: int) -> "Iterator[int]":
        self._view[rules.SCORES + seat] += cards
        return self._picture.seats.count_up(seat, self._view[rules.SCORES + seat])

    def _remark_on(self, seat: int) -> None:
        """A computer cheers its own feat. At a person's, the computer that is furthest ahead groans."""
        levels, seats = self._table.match.seats, self._picture.seats
        computers = [each for each in range(len(levels)) if levels[each]]
        seats.react(seat, GLAD)
        if computers and not levels[seat]:
            seats.react(max(computers, key=lambda each: seats.scores[each]), SAD)

    def _blast(self, seat: int, place: int) -> "Iterator[int]":
        table, scene = self._table, self._scene
        self._burn(False)  # what a blast takes is for all to see, so the clock waits
        table.tell("dynamite")
        self._sound(_HISS)
        self._picture.seats.set_mood(seat, WORRIED)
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
        self._picture.paint()
        yield from shake(table.match)
        yield 400
        scene.burst = NONE
        table.canvas.mark_all()
        yield from self._clear_rubble(seat)

    def _clear_rubble(self, seat: int) -> "Iterator[int]":
        if not self._to_blow:
            yield 1800
            yield from self._collect(seat, 0, True)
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
            table.tell("timer-over", is_won, seat, stake)
            self._sound(sounds.GAIN if is_won else sounds.CANCEL)
            self._picture.seats.set_mood(seat, GLAD if is_won else SAD)
            yield from self._count(seat, stake * is_won)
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
        self._picture.paint()
        yield 4000 if min(table.match.seats) else UNTIL_CONFIRMED
        table.tell("")
        scene.tone = PLAIN
        table.controls.watch("key.skip")
        self._picture.paint()
