"""Acts out each event, changing the view a little at a time on the way to the next one."""

from ...engine.game import NO_SEAT
from ...engine.native import const
from ...engine.unstable import rules
from ...engine.unstable.rules import ACTIVE, HAND, HAND_SIZES, HELD_STICKS, MOVER, STACK_BYTES, STICKS
from .. import sounds
from ..effects import between, shake
from ..screen import FRAME, UNTIL_CONFIRMED
from .scene import ACTING, AWAITING_PRESS, BUNDLE, DAZED, EDGE_ON, FACE_DOWN, GLAD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..effects import Point
    from .table import UnstableTable

_WHOOSH = const(b"\x45\x02\x49\x02\x4c\x02\x51\x03")
_FIZZ = const(b"\x60\x01\x5b\x01\x62\x01")
_SNIP = const(b"\x5d\x02\x00\x03\x58\x03")
_THUD = const(b"\x37\x06\x32\x06\x2b\x0e")


def animate(table: "UnstableTable", kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
    view = table.view
    aside = (table.layout.tray_x + 20, table.layout.on_stack[1])
    if kind == rules.PLAYED:
        yield from _spend(table, seat, a)
        view[ACTIVE + a] += 1
        view[ACTIVE + STICKS] = b
        table.mark_stage()
        table.mark_seat(seat)
        yield 250
    elif kind == rules.PASSED:
        table.console.sound(_WHOOSH)
        yield from table.flight.fly(BUNDLE, table.layout.on_stack, table.layout.at_seat(a), 300)
        _set_passer(table, seat)
        view[MOVER] = a
        table.mark_seat(seat)
        table.mark_seat(a)
        table.mark_hand()
        yield 450
    elif kind == rules.DEFUSED:
        yield from _discard(table, seat, rules.DEFUSE)
        table.console.sound(_SNIP)
        view[ACTIVE + a] -= 1
        view[ACTIVE + STICKS] = b
        yield from table.flight.fly(a, table.layout.on_stack, aside, 300)
        view[rules.ASIDE + view[rules.ASIDE_COUNT]] = a
        view[rules.ASIDE_COUNT] += 1
        table.mark_stage()
        yield 200 if seat == table.seat else 900
    elif kind == rules.RETURNED:
        view[rules.ASIDE : rules.SCORES] = view[rules.ASIDE + 1 : rules.SCORES] + b"\0"
        view[rules.ASIDE_COUNT] -= 1
        table.mark_stage()
        yield from _receive(table, seat, a, aside, 300)
        yield 450
    elif kind == rules.STUCK:
        yield 0 if seat == table.seat else 800
    elif kind == rules.TOOK:
        yield from _hold(table, seat)
        yield 900
    elif kind == rules.SWAPPED:
        yield from _swap(table, seat, a, b)
        yield 900
    elif kind == rules.DREW:
        yield from _draw(table, seat, a)
    elif kind == rules.DETONATED:
        yield from _detonate(table, seat, b)
    elif kind == rules.SCORED:
        yield from _score(table, seat, a, b)
    elif kind == rules.SHUFFLED:
        view[:] = table.next_view
        view[rules.DECK_LEFT] = rules.DECK_CARDS
        view[HAND_SIZES:ACTIVE] = bytes(ACTIVE - HAND_SIZES)
        view[HAND:] = bytes(4)
        table.scene.clear()
        table.canvas.mark_all()
        yield 400
    else:  # it needs only reading
        yield 1400
    if kind == rules.REDREW:
        view[HAND_SIZES + seat] = 0
        for card, count in enumerate((a, b, 4 - a - b), rules.DEFUSE):
            view[rules.DISCARDS + card] += count
        if seat == table.seat:
            view[HAND:] = bytes(4)
        table.canvas.mark_all()


def _spend(table: "UnstableTable", seat: int, card: int) -> "Iterator[int]":
    """Move a card from a hand to the top of the stack."""
    view = table.view
    start = table.layout.at_seat(seat)
    view[HAND_SIZES + seat] -= 1
    if seat == table.seat:
        slot = list(view[HAND:]).index(card)
        view[HAND + slot :] = view[HAND + slot + 1 :] + b"\0"
        start = table.layout.in_hand(slot)
        if table.next_view[rules.SEAT] != seat:  # the device is about to change hands
            view[HAND:] = bytes(4)
    table.mark_seat(seat)
    table.mark_hand()
    yield from table.flight.fly(card, start, table.layout.on_stack, 300)
    table.console.sound(sounds.CARD)


def _set_passer(table: "UnstableTable", seat: int) -> None:
    table.mark_seat(table.view[rules.PASSER])
    table.mark_stage()
    table.view[rules.PASSER] = seat


def _discard(table: "UnstableTable", seat: int, card: int) -> "Iterator[int]":
    yield from _spend(table, seat, card)
    table.flight.hold(card, *table.layout.on_stack)  # it lies on the stack for long enough to be seen
    yield 500
    table.flight.land()
    table.view[rules.DISCARDS + card] += 1
    table.mark_stage()
    table.mark_seat(seat)


def _receive(table: "UnstableTable", seat: int, card: int, start: "Point", ms: int) -> "Iterator[int]":
    view = table.view
    slot = view[HAND_SIZES + seat]
    mine = seat == table.seat
    yield from table.flight.fly(
        card, start, table.layout.in_hand(slot) if mine else table.layout.at_seat(seat), ms
    )
    view[HAND_SIZES + seat] += 1
    table.mark_seat(seat)
    if mine:
        view[HAND + slot] = card
    elif table.seat < 0:
        table.mark_slot(slot)


def _draw(table: "UnstableTable", seat: int, count: int) -> "Iterator[int]":
    view, later = table.view, table.next_view
    table.console.sound(_FIZZ)
    for _ in range(count):
        view[rules.DECK_LEFT] -= 1
        table.canvas.mark(*table.layout.fuse_area)
        yield from _receive(
            table, seat, FACE_DOWN, (table.layout.spark_x(view[rules.DECK_LEFT]), table.layout.fuse_y), 90
        )
    # Only the hand that the move ends with is known, so cards stay face down until its last draw.
    if view[rules.DECK_LEFT] == later[rules.DECK_LEFT]:
        for at in range(HAND, HAND + 4):
            if later[at] and later[at] != view[at]:
                for card in (EDGE_ON, later[at])[table.console.setting("still") :]:
                    view[at] = card
                    table.mark_slot(at - HAND)
                    yield 2 * FRAME


def _lift(table: "UnstableTable", seat: int) -> "Iterator[int]":
    table.view[ACTIVE : ACTIVE + STACK_BYTES] = bytes(STACK_BYTES)
    table.mark_seat(table.view[MOVER])
    yield from table.flight.fly(BUNDLE, table.layout.on_stack, table.layout.at_seat(seat), 400)
    table.mark_seat(seat)


def _hold(table: "UnstableTable", seat: int) -> "Iterator[int]":
    view = table.view
    sticks = view[ACTIVE + STICKS]
    _set_passer(table, NO_SEAT)
    if sticks:
        yield from _lift(table, seat)
        at = rules.HELD + STACK_BYTES * view[rules.STACK_COUNT]
        view[at], view[at + STICKS] = seat, sticks
        view[rules.STACK_COUNT] += 1
        view[rules.HELD_COUNTS + seat] += 1
        view[HELD_STICKS + seat] += sticks
        table.scene.moods[seat] = DAZED
        table.console.sound(_THUD)


def _swap(table: "UnstableTable", seat: int, kept: int, sent: int) -> "Iterator[int]":
    view, later = table.view, table.next_view
    if not view[rules.PICKED]:  # in a game resumed half way through, the card is gone already
        yield from _discard(table, seat, rules.SWAP)
    _set_passer(table, NO_SEAT)
    yield from _lift(table, seat)
    at = rules.HELD
    while view[at] != seat or view[at + STICKS] != sent:
        at += STACK_BYTES
    # Two held stacks may have as many sticks. The next view tells which went out, unless it has gone off.
    cards = later[ACTIVE : rules.HELD] if later[ACTIVE + STICKS] else view[at : at + STACK_BYTES]
    view[at + STICKS] = kept
    view[HELD_STICKS + seat] += kept - sent
    table.scene.moods[seat] = GLAD
    table.console.sound(_WHOOSH)
    yield from table.flight.fly(BUNDLE, table.layout.at_seat(seat), table.layout.on_stack, 400)
    view[ACTIVE : rules.HELD] = cards
    table.mark_stage()


def _detonate(table: "UnstableTable", seat: int, by_last_card: int) -> "Iterator[int]":
    canvas = table.canvas
    if by_last_card:
        yield 900
    else:
        yield from _discard(table, seat, rules.DETONATE)
    yield from _hold(table, seat)
    yield 300
    table.view[MOVER] = NO_SEAT
    for each in range(table.players):
        table.scene.moods[each] = DAZED if table.view[HELD_STICKS + each] else GLAD
    table.scene.is_scoring = True
    table.scene.is_blasting = True
    table.console.sound(sounds.BLAST)
    canvas.mark_all()
    yield from shake(table.match)
    yield 600
    table.scene.is_blasting = False
    canvas.mark_all()


def _score(table: "UnstableTable", seat: int, gain: int, score: int) -> "Iterator[int]":
    view = table.view
    table.scene.gains.append(gain)
    table.mark_stage()
    table.console.sound(_THUD if gain else sounds.GAIN)
    for progress in table.match.tween(min(900, 40 * gain)):
        view[HELD_STICKS + seat] = left = between(gain, 0, progress)
        view[rules.SCORES + seat] = score - left
        table.mark_seat(seat)
        yield FRAME
    yield 450
    if seat == table.players - 1:
        target = view[rules.TARGET]
        table.tell("reckoning", max(view[rules.SCORES : HAND_SIZES]) > target, target)
        watched = not all(table.match.seats)
        table.enter(AWAITING_PRESS if watched else ACTING)
        yield UNTIL_CONFIRMED if watched else 2000
