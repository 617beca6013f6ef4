"""Painters for cards, which any game may use."""

from ...engine.native import const
from ..style import GREY, INK, LARGE, PAPER
from ..surface import FIRST_SUIT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ..layer import Layer

    Painter = Callable[[Layer, int, int, int, int, int, int], None]

FACE_DOWN = const(255)
DIMMED = const(1)  # the state of a card that cannot be played
_RED = const(4)
_RANKS = const(b"0A23456789TJQK**")
_TEN = const(10)


def playing_card(layer: "Layer", card: int, state: int, x: int, y: int, width: int, height: int) -> None:
    """Paint `suit << 4 | rank`, with both at the left edge, which shows when cards overlap."""
    layer.box(x - 1, y - 1, width + 2, height + 2, INK)
    layer.box(x, y, width, height, GREY if state & DIMMED else PAPER)
    if card == FACE_DOWN:
        layer.fill(x + 2, y + 2, width - 4, height - 4, _RED)
        layer.frame(x + 4, y + 4, width - 8, height - 8, PAPER, 1)
        return
    suit, rank = card >> 4 & 3, card & 15
    ink = _RED if suit & 1 else INK
    canvas = layer.canvas
    style = LARGE if 2 * height >= 3 * canvas.large_line else 0
    y -= 1 + style  # a font has room for accents
    if rank == _TEN:
        layer.figure(rank, x + 1, y + 1, ink, style)
    else:
        layer.letter(_RANKS[rank], x + 2, y + 1, ink, style)
    layer.letter(
        FIRST_SUIT + suit, x + 2, y + 3 * layer.pen.heights[style] // 4 + 1 + canvas.tiny, ink, style
    )
    if height >= canvas.px(40) and width >= canvas.px(28):
        corner = canvas.px(10)
        layer.sprite("suit", suit, x + width - corner, y + height - corner, ink)


def sprite_card(name: str) -> "Painter":
    """Return a painter of the sprite `name.card`, tinted PAPER, or GREY when it is dimmed."""

    def paint(layer: "Layer", card: int, state: int, x: int, y: int, width: int, height: int) -> None:
        layer.sprite(name, card, x + width // 2, y + height // 2, GREY if state & DIMMED else PAPER)

    return paint
