"""The painters of Boom's cards, tiles and piles, each as large as its place allows."""

from ...engine.boom import rules
from ...engine.boom.sums import WILD
from ...engine.native import const
from ..style import BACKDROP, CENTRE, GREY, INK, LARGE, PAPER, RAISED, SPARK
from .controls import CHECK, START

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..layer import Layer
    from ..screen import Area

YELLOW = const(6)
GREEN = const(7)
LABEL = const(13)  # the red of a matchbox's label, on the back of each card
WOOD = const(14)
_IGNITE_COLOURS = const(b"\5\5\5\11\11\11\7\7\10\1")

# Added to a match card.
DOTTED = const(16)
# In a sum, beside the match cards: + an ignite card, and + the verdict.
STEP = const(32)
EQUALS = const(48)
DECK = const(4)  # after the button's jobs
# Added to the state of an ignite card or of the button, which then turn yellow as a match card does.
POINTED_AT = const(128)
_LYING = const(4)  # among the piles' sprites


def match_card(layer: "Layer", card: int, state: int, x: int, y: int, width: int, height: int) -> None:
    """The state is the card's colour, plus 16 for each sixteenth that turning over has taken off it."""
    shown, colour, px = card & 15, state & 15, layer.px
    side = width * (state >> 4) >> 5
    layer.box(x + side, y, width - 2 * side, height, colour if shown else BACKDROP)
    if side or not shown:
        return
    is_large = width > px(40) and height > px(30)
    ink = PAPER if colour == GREEN else INK
    x += width >> 1
    if shown >= rules.DYNAMITE:
        layer.sprite("back" if shown == rules.FACE_DOWN else "dynamite", is_large, x, y + height // 2)
        return
    if card & DOTTED:
        height -= px(10)
        layer.sprite("dots", shown, x, y + height + px(4), PAPER if colour == GREEN else LABEL)
    if width < px(25) or height < px(18):
        style = LARGE if height >= px(14) and (shown < 10 or width >= px(20)) else 0
        layer.figure(shown, x, y + (height - layer.pen.heights[style] + 1) // 2, ink, style | CENTRE)
    else:
        layer.numeral(shown, x, y + height // 2, ink, is_large and height > px(30))


def flying_card(layer: "Layer", card: int, state: int, x: int, y: int, width: int, height: int) -> None:
    layer.box(x - 1, y - 1, width + 2, height + 2, INK)
    match_card(layer, card, LABEL if card == rules.FACE_DOWN else PAPER, x, y, width, height)


def ignite_card(layer: "Layer", card: int, state: int, x: int, y: int, width: int, height: int) -> None:
    """The state is the number of copies."""
    px, copies, middle = layer.px, state % POINTED_AT, y + height // 2
    layer.box(x, y, width, height, YELLOW if state & POINTED_AT else _IGNITE_COLOURS[card])
    for pip in range(copies if copies > 1 else 0):
        layer.fill(x + 1 + px(5) * pip, y + height + 1, px(3), px(2), PAPER)
    if width > px(54):
        layer.sprite("match", 0, x + 11, middle)
        x += 7
    if width >= px(26) and height >= px(18):
        layer.sprite("ignite", card, x + width // 2, middle)
    elif card >= WILD:
        layer.sprite("small-ignite", card, x + width // 2, middle)
    else:
        layer.canvas.say_nth("ignite", card).write(x, middle - layer.canvas.line // 2, width, INK, CENTRE)


def sum_card(layer: "Layer", card: int, state: int, x: int, y: int, width: int, height: int) -> None:
    if card >= EQUALS:
        layer.sprite("verdict", card - EQUALS, x + width // 2, y + height // 2)
    elif card >= STEP:
        ignite_card(layer, card - STEP, state, x, y, width, height)
    else:
        match_card(layer, card, PAPER, x, y, width, height)


def button(layer: "Layer", job: int, state: int, x: int, y: int, width: int, height: int) -> None:
    """Paint the button, or in its place the DECK, whose state is its number of cards."""
    px, middle, centre = layer.px, y + height // 2, x + width // 2
    if job != DECK:
        ink = INK if state else PAPER
        layer.box(x, y, width, height, YELLOW if state else GREEN if job == CHECK or job == START else RAISED)
        if layer.canvas.say_nth("button", job).width() <= width:
            layer.pen.write(x, middle - 1, width, ink, CENTRE)
            middle -= px(7)
        layer.sprite("button", job, centre, middle, ink)
    elif state:
        layer.sprite("matchbox", width < px(62), centre, middle)
        layer.figure(state, centre - px(6), middle - px(10), INK, LARGE | CENTRE)


def pile(layer: "Layer", cards: int, plenty: int, x: int, y: int, width: int, height: int) -> None:
    """Paint winnings edge on: a layer for each pair, or for more if `plenty` would not fit.

    Without a place to stand in, the pile lies along the top of the given edge.
    """
    tall = (height - 2) // 2 if height else width // 2 - 1
    most = tall * (max(1, width // 8) if height else 1)
    layers, done = min(most, -(-cards // max(2, plenty // most))), 0
    while done < layers:  # in the fewest sprites, each of which takes memory
        size, at = 3, done % tall
        while 1 << size > min(layers - done, tall - at):
            size -= 1
        along = 2 * at + (1 << size)
        if height:
            layer.sprite("pile", size, x + 4 + done // tall * 8, y + height - 2 - along)
        else:
            layer.sprite("pile", _LYING + size, x + along, y - 1)
        done += 1 << size


def number_line(layer: "Layer", one: int, other: int, area: "Area") -> None:
    """Paint the two sides of a wrong sum, and the steps between them."""
    x, y, width, height = area
    low, high, px = min(one, other), max(one, other), layer.px
    steps = max(high - low + 2, width // px(22))
    first = max(min(low - 1, 0), low - (steps - high + low) // 2)
    pitch = (width - px(16)) // steps
    x += (width - steps * pitch) // 2
    y += (height - px(26)) // 2 + px(7)
    layer.fill(x, y, steps * pitch, 1, GREY)
    for number in range(first, first + steps + 1):
        is_a_side = number == low or number == high
        if low <= number < high:
            layer.fill(x + 1, y - px(6), pitch - 1 or 1, px(3), SPARK)
        if is_a_side:
            layer.box(x - 2, y - 2, 5, 5, PAPER)
        else:
            layer.fill(x, y - 1, 1, 3, GREY)
        if is_a_side or pitch >= px(18):
            layer.figure(number, x, y + px(4), PAPER if is_a_side else GREY, CENTRE)
        x += pitch
