"""Acts out each event, changing the view a little at a time on the way to the next one."""

from ...engine import modules
from ...engine.game import NO_SEAT
from ...engine.native import const
from ...engine.unstable import rules
from ...engine.unstable.rules import ACTIVE, HAND, HAND_SIZES, HELD_STICKS, MOVER, STACK_BYTES, STICKS
from .. import sounds
from ..screen import FRAME
from ..screens.widgets.portraits import DAZED, GLAD, SAD
from .picture import BIG_STACK, BUNDLE, EDGE_ON, FACE_DOWN, THUD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..effects import Point
    from .table import UnstableTable

_WHOOSH = const(b"\x45\x02\x49\x02\x4c\x02\x51\x03")
_FIZZ = const(b"\xe0\x01\xdb\x01\xe2\x01")
_SNIP = const(b"\x5d\x02\x00\x03\x58\x03")


def animate(table: "UnstableTable", kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
    view, picture, on_stack = table.view, table.picture, table.layout.on_stack
    if kind == rules.PLAYED:
        yield from _spend(table, seat, a)
        view[ACTIVE + a] += 1
        view[ACTIVE + STICKS] = b
        picture.paint_stack()
        yield 250
    elif kind == rules.PASSED:
        table.console.sound(_WHOOSH)
        yield from picture.flight.fly(BUNDLE, on_stack, picture.seats.middle(a), 300)
        view[rules.PASSER], view[MOVER] = seat, a
        picture.paint_seats()
        picture.paint_hand()
        yield 450
    elif kind == rules.DEFUSED:
        yield from _discard(table, seat, rules.DEFUSE)
        table.console.sound(_SNIP)
        view[ACTIVE + a] -= 1
        view[ACTIVE + STICKS] = b
        picture.paint_stack()
        slot = view[HAND_SIZES + seat] + view[rules.ASIDE_COUNT]
        yield from picture.flight.fly(a, on_stack, _place_of(table, seat, slot), 300)
        view[rules.ASIDE + view[rules.ASIDE_COUNT]] = a
        view[rules.ASIDE_COUNT] += 1
        picture.paint_hand()
        yield 200 if seat == table.seat else 900
    elif kind == rules.RETURNED:
        view[rules.ASIDE : rules.SCORES] = view[rules.ASIDE + 1 : rules.SCORES] + b"\0"
        view[rules.ASIDE_COUNT] -= 1
        _receive(table, seat, a)
        yield 700
    elif kind == rules.STUCK:
        yield 0 if seat == table.seat else 800
    elif kind == rules.TOOK:
        yield from _hold(table, seat)
        if a >= BIG_STACK:
            picture.react(seat, DAZED)
        yield 900
    elif kind == rules.SWAPPED:
        yield from _swap(table, seat, a, b)
        yield 900
    elif kind == rules.DREW:
        yield from _draw(table, seat, a)
    elif kind == rules.DETONATED or kind == rules.SCORED:
        if kind == rules.DETONATED:
            yield from (900,) if b else _discard(table, seat, rules.DETONATE)
            yield from _hold(table, seat)
        with modules.borrowed("firmware.unstable.detonation"):
            from .detonation import blow_up, score

            yield from blow_up(table, seat) if kind == rules.DETONATED else score(table, seat, a, b)
    elif kind == rules.SHUFFLED:
        view[:] = table.next_view
        view[rules.DECK_LEFT] = rules.DECK_CARDS
        view[HAND_SIZES:ACTIVE] = bytes(ACTIVE - HAND_SIZES)
        view[HAND:] = bytes(4)
        picture.clear()
        picture.paint()
        yield 400
    else:  # it needs only reading
        yield 1400
    if kind == rules.REDREW:
        view[HAND_SIZES + seat] = 0
        for card, count in enumerate((a, b, 4 - a - b), rules.DEFUSE):
            view[rules.DISCARDS + card] += count
        if seat == table.seat:
            view[HAND:] = bytes(4)
        picture.paint_hand()


def _place_of(table: "UnstableTable", seat: int, slot: int) -> "Point":
    """Return where one of a seat's cards is: in the hand if that is theirs, and else at their face."""
    return table.picture.hand.middle(slot) if seat == table.seat else table.picture.seats.middle(seat)


def _spend(table: "UnstableTable", seat: int, card: int) -> "Iterator[int]":
    """Move a card from a hand to the top of the stack."""
    view, slot = table.view, 0
    view[HAND_SIZES + seat] -= 1
    if seat == table.seat:
        slot = list(view[HAND:]).index(card)
        view[HAND + slot :] = view[HAND + slot + 1 :] + b"\0"
        if table.next_view[rules.SEAT] != seat:  # the device is about to change hands
            view[HAND:] = bytes(4)
    table.picture.paint_hand()
    yield from table.picture.flight.fly(card, _place_of(table, seat, slot), table.layout.on_stack, 300)
    table.console.sound(sounds.CARD)


def _discard(table: "UnstableTable", seat: int, card: int) -> "Iterator[int]":
    yield from _spend(table, seat, card)
    table.picture.flight.hold(card, *table.layout.on_stack)  # for long enough to be seen
    yield 500
    table.picture.flight.land()
    table.view[rules.DISCARDS + card] += 1


def _receive(table: "UnstableTable", seat: int, card: int) -> None:
    view = table.view
    if seat == table.seat:
        view[HAND + view[HAND_SIZES + seat]] = card
    view[HAND_SIZES + seat] += 1
    table.picture.paint_hand()


def _draw(table: "UnstableTable", seat: int, count: int) -> "Iterator[int]":
    view, later, picture = table.view, table.next_view, table.picture
    table.console.sound(_FIZZ)
    for _ in range(count):
        view[rules.DECK_LEFT] -= 1
        picture.paint_fuse()
        yield from picture.flight.fly(
            FACE_DOWN, picture.spark(), _place_of(table, seat, view[HAND_SIZES + seat]), 90
        )
        _receive(table, seat, FACE_DOWN)
    # Only the hand that the move ends with is known, so cards stay face down until its last draw.
    if view[rules.DECK_LEFT] == later[rules.DECK_LEFT]:
        for at in range(HAND, HAND + 4):
            if later[at] and later[at] != view[at]:
                for card in (EDGE_ON, later[at])[table.console.setting("still") :]:
                    view[at] = card
                    picture.paint_hand()
                    yield 2 * FRAME


def _lift(table: "UnstableTable", seat: int) -> "Iterator[int]":
    picture = table.picture
    table.view[ACTIVE : ACTIVE + STACK_BYTES] = bytes(STACK_BYTES)
    picture.paint_stack()
    yield from picture.flight.fly(BUNDLE, table.layout.on_stack, picture.seats.middle(seat), 400)


def _hold(table: "UnstableTable", seat: int) -> "Iterator[int]":
    view = table.view
    sticks = view[ACTIVE + STICKS]
    view[rules.PASSER] = NO_SEAT
    if sticks:
        yield from _lift(table, seat)
        view[HELD_STICKS + seat] += sticks
        table.picture.moods[seat] = SAD
        table.console.sound(THUD)
    table.picture.paint_seats()


def _swap(table: "UnstableTable", seat: int, kept: int, sent: int) -> "Iterator[int]":
    view, later, picture = table.view, table.next_view, table.picture
    if not view[rules.PICKED]:  # in a game resumed half way through, the card is gone already
        yield from _discard(table, seat, rules.SWAP)
    view[rules.PASSER] = NO_SEAT
    yield from _lift(table, seat)
    at = rules.HELD
    while view[at] != seat or view[at + STICKS] != sent:
        at += STACK_BYTES
    view[HELD_STICKS + seat] += kept - sent
    picture.moods[seat] = GLAD
    picture.paint_seats()
    table.console.sound(_WHOOSH)
    yield from picture.flight.fly(BUNDLE, picture.seats.middle(seat), table.layout.on_stack, 400)
    # Two held stacks may have as many sticks. The next view tells which went out, unless it has gone off.
    view[ACTIVE : rules.HELD] = (
        later[ACTIVE : rules.HELD] if later[ACTIVE + STICKS] else view[at : at + STACK_BYTES]
    )
    picture.paint_stack()
    if 2 * (sent - kept) >= BIG_STACK:
        picture.react(seat, GLAD)
