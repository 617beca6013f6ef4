"""The states of Explosiv's table."""

from collections.abc import Iterator

from ...engine.explosiv.view import move_of
from ...engine.setup import FIRST_RIVAL, PERSON, Setup
from .pilot import Pilot

# Four people: line a fills up to eleven cards, and it is the first seat's last turn.
_FULLEST = "1a 2a 3a 4a  5a 6a 7a 8a  8a 8a 8a 1b  2b 3b 4b 5b  6b 7b 1c 2c  3c 4c 5c 6c  7d 1d 2d 3d"
_MIDWAY = "5a 6a 3c 4b  7c 2b 8a 1d  3b 7d 6c 5c"
_FOUR_FITS_NOWHERE = "1a 4a 4b  2c 1b 2a  3d 5a 6a"
_TWO_PLAYERS = "5a 6a 4a 3b 8b 8b 2c 7c 1c 1a 7b 2b 6b 4c 3a"


def moves(text: str) -> bytes:
    return bytes(move_of("abcde".index(word[1]), int(word[0])) for word in text.split())


def fullest() -> tuple[Setup, bytes]:
    return Setup("explosiv", bytes(4), bytes(2), 5), moves(_FULLEST)


def two_players() -> tuple[Setup, bytes]:
    """The second seat is about to end the round."""
    return Setup("explosiv", bytes(2), bytes(2), 5), moves(_TWO_PLAYERS)


def scenes(pilot: Pilot) -> Iterator[str]:
    setup, played = fullest()
    # Only the first seat moves in these, so gangsters can sit in.
    seats = bytes((PERSON, FIRST_RIVAL + 1, FIRST_RIVAL + 10, FIRST_RIVAL + 6))
    gangs = Setup("explosiv", seats, setup.options, setup.seed)
    pilot.start(gangs)
    yield "opening"
    pilot.start(gangs, moves(_MIDWAY))
    pilot.press("a")
    yield "choosing a line"
    pilot.press("down")
    yield "a shut line"
    pilot.press("a")
    yield "refusal"
    pilot.start(Setup("explosiv", seats[:3], bytes(2), 5), moves(_FOUR_FITS_NOWHERE))
    pilot.press("left")
    yield "a card that fits nowhere"
    pilot.start(setup, played[:7])
    pilot.press("right right right a")
    yield "about to explode"
    pilot.press("a")
    pilot.wait(450)
    yield "explosion"
    pilot.start(setup, played)
    yield "fullest"
    pilot.start(setup, played + moves("4e 5e 6e"))
    pilot.press("a a")
    pilot.settle()
    pilot.press("a")
    pilot.settle()
    yield "scoring"
    pilot.start(*two_players())
    yield "two players"
    pilot.pause_taps()
    pilot.press("a a")
    pilot.settle()
    yield "scoring two players"
