"""The states of the table of Unstable Explosives."""

from collections.abc import Iterator

from ...engine.setup import NORMAL, PERSON, Setup
from ...engine.unstable import rules
from ...engine.unstable.actions import play
from .pilot import Pilot

# Six people in their third deal. The first holds two stacks, has 4, 5, Defuse and Swap, and is passed
# eight cards. `14` is a 1 passed to seat 4; `d` defuses, `x` detonates and `t` takes.
_FULLEST = """
    14 16 11 22 54 56 53 d t 14 41 53 52 55 t 24 42 d 21 x
    13 42 46 41 42 d t 14 16 41 d 24 56 55 x
    13 22 26 d t 15 11 54 d 12 53 51 d t 54 55 51 d t 22 25 53 52 54 d t 16 13 14 12 25 d 16 24 42 41
"""
_WORDLESS = {"t": rules.TAKE, "d": rules.DEFUSE, "x": rules.DETONATE}
_CARDS = {"d": rules.DEFUSE, "s": rules.SWAP, "x": rules.DETONATE}


def moves(text: str) -> bytes:
    return b"".join(
        play(_WORDLESS[word]) if word in _WORDLESS else play(int(word[0]), int(word[1]) - 1)
        for word in text.split()
    )


def dealt(seats: bytes, top_cards: str, target: int = 50) -> Setup:
    """Return a game that the first seat starts, with these cards on top of the deck; `s` is Swap."""
    top = [_CARDS.get(card) or int(card) for card in top_cards.replace(" ", "")]
    rest = [card for card, copies in enumerate(rules.COPIES) for _ in range(copies - top.count(card))]
    setup = Setup("unstable", seats, bytes((target,)), 0)
    setup.first = 0
    setup.decks[0] = [bytes(top + rest)]
    return setup


def fullest() -> tuple[Setup, bytes]:
    return Setup("unstable", bytes(6), bytes((50,)), 3722), moves(_FULLEST)


def show(pilot: Pilot, setup: Setup, played: bytes = b"") -> None:
    """Go to the table after these moves, through the curtain if there is one."""
    pilot.start(setup, played)
    if pilot.screen_name == "curtain":
        pilot.pause_taps()
        pilot.press("a")
    pilot.settle()


def scenes(pilot: Pilot) -> Iterator[str]:
    show(pilot, dealt(bytes((PERSON, NORMAL, NORMAL)), "24dx"))
    yield "opening"
    setup, played = fullest()
    show(pilot, setup, played)
    yield "fullest"
    pilot.press("a left")
    yield "no passing back"
    pilot.press("right right right right right a")
    yield "refusal"
    show(pilot, setup, played)
    pilot.press("left left")
    yield "a special card"
    pilot.press("a")
    yield "choosing a held stack"
    pilot.press("b left a")
    yield "about to defuse"
    pilot.press("a")
    pilot.settle()
    yield "defused"

    # Nobody but the first seat moves from here on, so computers can sit in and show their faces.
    sticks = bytes((PERSON,) + (NORMAL,) * 5)
    show(pilot, Setup("unstable", sticks, setup.options, setup.seed), played)
    yield "the five sticks"
    pilot.press("a right")
    yield "choosing a seat"
    show(pilot, dealt(sticks[:2], "1122 2455"), moves("12 51"))
    yield "nothing fits"
    show(pilot, dealt(sticks[:4], "152x 2455 1245 1245"), moves("12 23 44 51 52 53 54 t 11"))
    pilot.press("left left a a")
    pilot.wait(2000)
    yield "detonation"
    pilot.settle()
    yield "scoring"
