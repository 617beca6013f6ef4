"""Explosiv, by Michael Schacht. Rule numbers (E1 to E14) are those of the rules page."""

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4
OPTIONS = (("longest-line", (0, 1)), ("strict", (0, 1)))
MEMORY_BYTES = 0
SCRATCH_BYTES = 6144
SECRET_HANDS = False
TAKES_TURNS_AT_FIRST_SEAT = True
FITS_SMALL_PANEL = True
RIVALS = 12
MEDALS = 12
HAS_JUDGE = True
HAS_PUZZLES = True


def playable(players: int, options: "bytes | bytearray") -> bool:
    return FEWEST_PLAYERS <= players <= MOST_PLAYERS
