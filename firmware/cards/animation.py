"""Moves the cards of a table's view as the events say, and shows them flying."""

from ...engine.cards import piles
from ...engine.cards.piles import CARDS_MOVED, HAND, HIDDEN, STARTS, STOCK, WON
from ...engine.native import const
from .. import sounds
from ..screens.widgets.portraits import GLAD, SAD
from .telling import source_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .table import CardTable

_IN_THE_AIR = piles.PILES - 1  # no game may use this pile
_MOST_FLOWN = const(6)  # more cards than this move all at once
_BIG_SCORE = const(4)


def animate(table: "CardTable", kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
    view = table.view
    if kind >= CARDS_MOVED:
        for left in range(a, 0, -1):
            at = view[STARTS + source_of(kind) + 1] - left
            yield from _move(table, at, HIDDEN, source_of(kind), b, 150 if a <= _MOST_FLOWN else 0)
        table.show_cards()
    elif kind >= piles.CARD_MOVED:
        source = source_of(kind)
        card = _missing(view, table.next_view, source) if a == HIDDEN else a
        at = piles.find(view, source, card) or view[STARTS + source + 1] - 1
        yield from _move(table, at, a, source, b, 180 if source == STOCK else 300)
        if HAND <= source < WON:
            yield 250
    elif kind == piles.RESTOCKED:
        for _ in range(b):
            yield from _move(table, view[STARTS + a], HIDDEN, a, STOCK, 0)
        table.show_cards()
    elif kind == piles.SCORED or kind == piles.LOST:
        view[piles.SCORES + seat] += a if kind == piles.SCORED else -a
        mood = GLAD if (kind == piles.SCORED) == table.position.beats(1, 0) else SAD
        (table.seats.react if a >= _BIG_SCORE else table.seats.set_mood)(seat, mood)
        yield from table.seats.count_up(seat, view[piles.SCORES + seat])
        yield 400
    elif kind == piles.SHUFFLED or table.canvas.has_phrase("event", kind):
        yield 700


def _move(table: "CardTable", at: int, card: int, source: int, target: int, ms: int) -> "Iterator[int]":
    view, own = table.view, HAND + table.seat if table.seat >= 0 else -1
    card = view[at] if card == HIDDEN else card
    if card == HIDDEN and target == own:
        card = _missing(table.next_view, view, own)
    view[at] = card
    start = table.middle_of(source, at) if ms else None
    piles.shift(view, at, source, _IN_THE_AIR)
    if start:
        table.show_cards()
    at = view[STARTS + _IN_THE_AIR]
    if target != own and (HAND <= target < WON or target in table.position.FACE_DOWN):
        view[at] = HIDDEN
    end = table.middle_of(target, view[STARTS + target + 1]) if start else None
    if start and end:
        yield from table.flying.fly(card, start, end, ms)
        table.console.sound(sounds.CARD)
    piles.shift(view, at, _IN_THE_AIR, target)
    if ms:
        table.show_cards()


def _missing(view: bytearray, other: bytearray, pile: int) -> int:
    """Return a card that a pile has in one view and not in the other; HIDDEN if none does."""
    for at in range(view[STARTS + pile], view[STARTS + pile + 1]):
        if not piles.find(other, pile, view[at]):
            return view[at]
    return HIDDEN
