"""What a finger can tap on the table. A board never loads this."""

from ...engine.native import const
from .layout import TARGETS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..screen import Area
    from .table import BoomTable


def spots(table: "BoomTable") -> "Iterator[tuple[int, Area]]":
    for target in range(TARGETS):
        if table.active and table.controls.reach >> target & 1:
            yield target, table.layout.boxes[target]


def select(table: "BoomTable", target: int) -> bool:
    was_there = table.controls.cursor == target
    table.controls.go(target)
    return was_there
