"""The words for the events that every CardGame has."""

from ...engine.cards import piles
from ...engine.cards.piles import CARD_MOVED, CARDS_MOVED, HAND, HIDDEN, OWN_PILES, STOCK, WON
from ...engine.game import NO_SEAT


def source_of(kind: int) -> int:
    """Return the pile that cards have left."""
    return kind - (CARDS_MOVED if kind >= CARDS_MOVED else CARD_MOVED)


def owner_of(pile: int) -> int:
    return (pile - HAND) % (WON - HAND) if HAND <= pile < OWN_PILES else NO_SEAT


def phrase_for(kind: int, seat: int, a: int, b: int) -> "tuple[str, int, int, int, int]":
    """Return a key, its number and its three values. The key is "" for what goes without saying."""
    if kind >= CARD_MOVED:
        source, is_named = source_of(kind), kind < CARDS_MOVED and a != HIDDEN
        if is_named and HAND <= source < WON:
            return "cards.plays", 0, owner_of(source), piles.rank_of(a), piles.suit_of(a)
        if source != STOCK and owner_of(b) != NO_SEAT:
            return "cards.takes", 0, owner_of(b), a if kind >= CARDS_MOVED else 1, 0
        if is_named and source == STOCK:
            return "cards.turns-up", 0, 0, piles.rank_of(a), piles.suit_of(a)
    elif kind == piles.SCORED or kind == piles.LOST:
        return "cards.scores" if kind == piles.SCORED else "cards.loses", 0, seat, a, 0
    elif kind == piles.SHUFFLED:
        return "cards.shuffled", 0, 0, 0, 0
    elif kind < piles.SCORED:
        return "event", kind, seat, a, b
    return "", 0, 0, 0, 0
