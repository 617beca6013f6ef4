"""Acts out the rarer events: a blast, a timer, and a stuck matchbox. It is borrowed for each."""

from ...engine.boom import rules
from ...engine.native import const
from .. import sounds
from ..effects import shake
from ..screen import UNTIL_CONFIRMED
from ..screens.widgets.portraits import GLAD, SAD, WORRIED
from .layout import NONE, TRAY
from .scene import NOTICE, PLAIN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .animation import Animation

_HISS = const(b"\xe0\x04\xe2\x04\xe4\x03\xe6\x03")
_NEWS = const(b"\x4c\x08\x48\x08\x4f\x0e")


def show(animation: "Animation", kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
    if kind == rules.BLAST:
        yield from _blast(animation, seat, a)
    elif kind == rules.BLOWN:
        animation.to_blow -= 1
        yield from animation.turn(a, b)
        yield from _clear_rubble(animation, seat)
    elif kind == rules.TIMER_STARTED:
        yield from _start_timer(animation, seat)
    elif kind == rules.TIMER_ENDED:
        yield from _end_timer(animation, seat, a, b)
    elif kind == rules.STUCK:
        animation.table.picture.renew(4)
        yield from _give_notice(animation, "stuck", b, a)
    elif kind == rules.HANDS_SHARED:
        animation.table.view[rules.SHARED] = 1
        animation.take_up_hand()
        if a:
            yield from _give_notice(animation, "shared", b, a)
    elif kind == rules.ENDED:
        yield from _give_notice(animation, "ended", a > 0, a)


def _blast(animation: "Animation", seat: int, place: int) -> "Iterator[int]":
    table, scene = animation.table, animation.table.scene
    animation.burn(False)  # what a blast takes is for all to see, so the clock waits
    table.tell("dynamite")
    animation.sound(_HISS)
    table.picture.seats.set_mood(seat, WORRIED)
    yield 600
    taken = [
        each for each in range(TRAY) if rules.blast_reaches(place, each) and table.view[rules.BOX + each]
    ]
    scene.lit = sum(1 << each for each in taken)
    scene.burst = place
    animation.to_blow = len(taken) - 1
    table.tell("blast", 0, seat, len(taken))
    animation.sound(sounds.BLAST)
    table.canvas.mark_all()
    table.picture.paint()
    yield from shake(table.match)
    yield 400
    scene.burst = NONE
    table.canvas.mark_all()
    yield from _clear_rubble(animation, seat)


def _clear_rubble(animation: "Animation", seat: int) -> "Iterator[int]":
    if not animation.to_blow:
        yield 1800
        yield from animation.collect(seat, 0, True)
        animation.burn(True)


def _start_timer(animation: "Animation", seat: int) -> "Iterator[int]":
    table = animation.table
    animation.put_sum_away()
    table.tell("ready", 0, seat, table.light_fuse(table.next_view[rules.SECONDS]).seconds)
    animation.sound(_HISS)
    yield 1500 if table.match.seats[seat] else 900
    animation.burn(True)


def _end_timer(animation: "Animation", seat: int, stake: int, is_won: int) -> "Iterator[int]":
    table, view = animation.table, animation.table.view
    table.put_fuse_out()
    animation.put_sum_away()
    if table.players > 1:
        table.tell("timer-over", is_won, seat, stake)
        animation.sound(sounds.GAIN if is_won else sounds.CANCEL)
        table.picture.seats.set_mood(seat, GLAD if is_won else SAD)
        yield from animation.count(seat, stake * is_won)
        yield 2000 + 400 * view[rules.UP]  # longer for each card to be memorised


def _give_notice(animation: "Animation", key: str, number: int, count: int) -> "Iterator[int]":
    """Stop the game until someone has read why it has changed. A solo game never stops."""
    table, scene = animation.table, animation.table.scene
    if table.players == 1:
        return
    animation.sound(_NEWS)
    table.tell(key, number, count)
    scene.tone = NOTICE
    table.controls.watch("key.ok")
    table.picture.paint()
    yield 4000 if min(table.match.seats) else UNTIL_CONFIRMED
    table.tell("")
    scene.tone = PLAIN
    table.controls.watch("key.skip")
    table.picture.paint()
