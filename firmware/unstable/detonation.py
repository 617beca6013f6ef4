"""Acts out the blast that ends a deal, and what each seat scores. It is borrowed for those."""

from ...engine.game import NO_SEAT
from ...engine.native import const
from ...engine.unstable import rules
from ...engine.unstable.rules import HAND_SIZES, HELD_STICKS, MOVER
from .. import sounds
from ..effects import shake
from ..screen import UNTIL_CONFIRMED
from ..screens.widgets.portraits import DAZED, GLAD
from .picture import BIG_STACK, THUD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .table import UnstableTable


def blow_up(table: "UnstableTable", seat: int) -> "Iterator[int]":
    view, picture = table.view, table.picture
    yield 300
    view[MOVER] = NO_SEAT
    held = view[HELD_STICKS : HELD_STICKS + table.players]
    picture.moods = bytearray(DAZED if sticks else GLAD for sticks in held)
    picture.is_scoring = True
    picture.paint()
    picture.set_blasting(True)
    table.console.sound(sounds.BLAST)
    yield from shake(table.match)
    yield 600
    picture.set_blasting(False)
    if held[seat] == min(held) < max(held):
        picture.react(seat, GLAD)


def score(table: "UnstableTable", seat: int, gain: int, total: int) -> "Iterator[int]":
    view, picture = table.view, table.picture
    picture.gains.append(gain)
    picture.paint_seats()
    table.console.sound(THUD if gain else sounds.GAIN)
    yield 150
    yield from picture.seats.count_up(seat, total)
    view[HELD_STICKS + seat], view[rules.SCORES + seat] = 0, total
    if gain >= BIG_STACK:
        picture.react(seat, DAZED)
    yield 300
    if seat == table.players - 1:
        target = view[rules.TARGET]
        table.tell("reckoning", max(view[rules.SCORES : HAND_SIZES]) > target, target)
        if all(table.match.seats):  # only computers play
            yield 2000
        else:
            table.show_keys(0, "key.next-one", "key.menu")
            yield UNTIL_CONFIRMED
