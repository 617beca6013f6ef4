"""What can be tapped on a CardTable: the cards of the hand, and the actions."""

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..screen import Area
    from .table import CardTable


def spots(table: "CardTable") -> "Iterator[tuple[int, Area]]":
    choices = table.choices
    for place in range(choices.row.count if table.active else 0):
        yield choices.moves[choices.first + place], choices.row.area(place)


def select(table: "CardTable", move: int) -> bool:
    was_there = table.choices.move() == move
    table.advise(bytes((move,)))
    return was_there
