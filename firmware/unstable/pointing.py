"""What a finger can tap on the table. A board never loads this."""

from ...engine.native import const
from ...engine.unstable import rules
from .controls import CHOOSING_CARD, CHOOSING_SEAT, CHOOSING_STACK, DYNAMITE, MAKING_SURE, kind_of
from .layout import SLOTS, TAKE_SLOT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..screen import Area
    from .table import UnstableTable

    Name = tuple[int, int]  # a step, and where its cursor goes


def spots(table: "UnstableTable") -> "Iterator[tuple[Name, Area]]":
    view, controls, picture = table.view, table.controls, table.picture
    if not table.active:
        return
    for slot in range(SLOTS):
        pick = controls.pick // SLOTS * SLOTS + slot
        if controls.step == CHOOSING_STACK:
            if pick < view[rules.HELD_COUNTS + table.seat]:
                yield (CHOOSING_STACK, pick), picture.hand.area(slot)
        elif not view[rules.PICKED] and (slot == TAKE_SLOT or view[rules.HAND + slot]):
            yield (CHOOSING_CARD, slot), picture.hand.area(slot)
    has_dynamite = kind_of(controls.card()) == DYNAMITE and not controls.refusals[controls.slot]
    if has_dynamite or CHOOSING_STACK <= controls.step <= CHOOSING_SEAT:
        for seat in range(table.players):
            if seat != table.seat:
                yield (CHOOSING_SEAT, seat), picture.seats.area(seat)


def select(table: "UnstableTable", name: "Name") -> bool:
    controls = table.controls
    step, index = name
    cursor = "slot" if step == CHOOSING_CARD else "pick" if step == CHOOSING_STACK else "target"
    is_asked = controls.step == step or (step == CHOOSING_CARD and controls.step == MAKING_SURE)
    if is_asked and getattr(controls, cursor) == index:
        return True
    setattr(controls, cursor, index)
    controls.go_to(step)
    return False
