"""What a finger can tap on Explosiv's table. A board never loads this."""

from ...engine.explosiv.view import HANDS
from ...engine.native import const
from .controls import CHOOSING_CARD, CHOOSING_LINE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..screen import Area
    from .table import ExplosivTable

    Spot = tuple[str, int]


def spots(table: "ExplosivTable") -> "Iterator[tuple[Spot, Area]]":
    layout, step = table.layout, table.controls.step
    if step in (CHOOSING_CARD, CHOOSING_LINE):
        for line in range(layout.lines):
            yield ("line", line), layout.line_area(line)
    if table.seat >= 0 and (layout.note_has_own_row or (table.active and step != CHOOSING_LINE)):
        for card in range(1, 9):
            if table.view[HANDS + table.seat] >> card - 1 & 1:
                yield ("card", card), layout.hand_area(card)


def select(table: "ExplosivTable", spot: "Spot") -> bool:
    """Put the cursor on a spot. Tell whether it was there already."""
    controls = table.controls
    kind, number = spot
    is_placing = controls.step == CHOOSING_LINE
    if kind == "line":
        was_there = is_placing and controls.line == number
        controls.point_at_line(number)
    else:
        was_there = not is_placing and controls.card == number
        controls.point_at_card(number)
    return was_there
