"""The labels along the foot of the picture, each of which presses its key."""

from ...engine.native import const
from ...hw.intents import BACK, CONFIRM, DOWN, HINT, NEXT, PREVIOUS, UP
from ..chrome import ACROSS, UP_DOWN, mark_footer
from .spot import Spot

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ..console import Console

_ARROWS = {ACROSS: (PREVIOUS, NEXT), UP_DOWN: (UP, DOWN)}


def footer_spots(console: "Console", table: "Any") -> "list[Spot]":
    """The footer notes where its labels are as it is drawn, so have it drawn anew."""
    canvas = console.canvas
    spans = canvas.key_spans
    for at in range(len(spans)):
        spans[at] = 0
    if table:  # which keeps its footer ready painted, until the keys change
        arrows, confirm, back, hint = table.keys
        table.keys[0] = -1
        table.show_keys(arrows, confirm, back, bool(hint))
        table.catch_up()
    mark_footer(canvas)
    canvas.flush(console.shown())
    top = canvas.height - canvas.footer
    intents = [intent for bit, intent in enumerate((CONFIRM, BACK, HINT)) if spans[1] >> bit & 1]
    intents += _ARROWS.get(spans[0], ())
    edges = [(intent, spans[2 * intent], spans[2 * intent + 1]) for intent in intents]
    return [
        Spot(("key", intent), (left, top, right - left, canvas.footer), intent)
        for intent, left, right in edges
        if right
    ]
