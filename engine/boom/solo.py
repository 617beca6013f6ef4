"""Boom for one: the set-ups of a puzzle and of a time attack. Both are played as one long timer."""

from ..native import const
from ..setup import PERSON, Setup

MOST_NUMBERS = const(12)
MOST_IGNITE_CARDS = const(6)
_ONE_SEAT = bytes((PERSON,))
_OPTIONS = b"\x03\x00\x03"  # the full decks, and a hand of three


def puzzle(box: bytes, hand: bytes) -> Setup:
    """`box` has the numbers in reading order. `hand` has formulas and wilds, three of a kind at most."""
    setup = Setup("boom", _ONE_SEAT, _OPTIONS, 0)
    setup.decks = {0: [bytes(box)], 1: [bytes(hand)]}
    return setup


def time_attack(seed: int, options: bytes = _OPTIONS) -> Setup:
    """Of the options only `add-only` counts, so that scores can be compared."""
    return Setup("boom", _ONE_SEAT, _OPTIONS[:1] + options[1:2] + _OPTIONS[2:], seed)
