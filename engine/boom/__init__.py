"""Boom Goes the Dynamite: what a menu needs to know of it, and the table of its cards."""

FEWEST_PLAYERS = 2
MOST_PLAYERS = 6
OPTIONS = (("colours", (3, 2, 1)), ("add-only", (0, 1)), ("hand", (3, 2)))
MEMORY_BYTES = 51
SCRATCH_BYTES = 176
SECRET_HANDS = True
OPEN_HANDS = True  # the default for several people, who must all watch the cards turn
MODES = ("time_attack",)
FITS_SMALL_PANEL = True
RIVALS = 8
MEDALS = 12
HAS_JUDGE = True
HAS_PUZZLES = True

# B1, by colour: how much dynamite joins its two each of 1 to 10, and its ignite cards, numbered as in `sums`.
# Shuffles start from this order, so it must never change.
_COLOURS = (
    (1, (9, 8, 0, 1, 3, 4, 6, 7)),  # timer, wild, +1 +2 -1 -2 x2 /2
    (1, (9, 8, 0, 2, 3, 5, 7)),  # timer, wild, +1 +3 -1 -3 /2
    (0, (9, 8, 1, 2, 4, 5, 6)),  # timer, wild, +2 +3 -2 -3 x2
)


def match_deck(options: bytes) -> bytes:
    """Return the numbered cards as themselves, and dynamite as 11."""
    return b"".join(bytes(range(1, 11)) * 2 + b"\x0b" * dynamite for dynamite, _ in _COLOURS[: options[0]])


def ignite_deck(options: bytes) -> bytes:
    left_out = (6, 7) if options[1] else ()
    return bytes(card for _, cards in _COLOURS[: options[0]] for card in cards if card not in left_out)


def playable(players: int, options: bytes) -> bool:
    return FEWEST_PLAYERS <= players <= MOST_PLAYERS and players * options[2] <= len(ignite_deck(options))
