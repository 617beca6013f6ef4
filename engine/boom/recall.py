"""What each computer player still remembers of the matchbox.

A card is lost when too many other places have been looked at since, or when its time runs out. Both only
grow, and its time is fixed by the sighting, so what is forgotten stays so until it is seen again.
"""

from ..chance import mix
from ..native import const
from . import match_deck, rivals
from .memory import CARDS, NOW, SEEN_AT, TURNED_BY
from .rules import BOX, FACE_DOWN, OPTIONS, SEAT, TAKEN

_BIG = const(6)
_MUDDLE_ODDS = const(3)


def recall(view: bytearray, memory: bytearray, level: int) -> bytearray:
    """Return by place the number that is up or remembered, 0 for no card, and FACE_DOWN for the others."""
    style = rivals.style_of(level)
    span, lasts, habits = style[rivals.SPAN], style[rivals.LASTS], style[rivals.HABITS]
    known = view[BOX : BOX + 12]
    now = memory[NOW] | memory[NOW + 1] << 8
    ages = [now - (memory[at] | memory[at + 1] << 8) & 0xFFFF for at in range(SEEN_AT, SEEN_AT + 24, 2)]
    youngest = sorted(ages)
    muddled = []
    for place, age in enumerate(ages):
        card = memory[CARDS + place]
        if not card or known[place] != FACE_DOWN:
            continue
        if habits & rivals.DAYDREAMS and not memory[TURNED_BY + place] >> view[SEAT] & 1:
            continue
        if not lasts or (habits & rivals.BIG_NUMBERS and card >= _BIG):
            known[place] = card
            continue
        luck = mix((now - age & 0xFFFF) << 8 | card << 4 | place, view[SEAT])
        if youngest.index(age) < span and age <= 1 + luck % lasts:
            known[place] = card
            if habits & rivals.MUDDLES and not (luck >> 12) % _MUDDLE_ODDS:
                muddled.append(place)
    for place in muddled:
        beside = place - 1 if place % 3 else place + 1
        if known[beside] == FACE_DOWN:  # once that card has been seen, the slip is put right
            known[beside], known[place] = known[place], FACE_DOWN
    return known


def unseen_cards(view: bytearray, known: bytearray) -> "list[int]":
    """Return by card, 1 to 11, how many are neither taken nor among those `known`."""
    size = len(match_deck(bytes(view[OPTIONS : OPTIONS + 1])))
    counts = [0] + [size // 20 * 2] * 10 + [size % 20]
    for card in range(1, 12):
        counts[card] -= view[TAKEN + card]
    for card in known:
        if 0 < card < FACE_DOWN:
            counts[card] -= 1
    return counts
