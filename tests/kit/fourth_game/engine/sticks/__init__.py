"""Last Stick: take one to three sticks in turn. Whoever takes the last one wins."""

FEWEST_PLAYERS = 2
MOST_PLAYERS = 3
OPTIONS = (("sticks", (11, 7)),)
MEMORY_BYTES = 0
SCRATCH_BYTES = 0
SECRET_HANDS = False


def playable(players, options):
    return FEWEST_PLAYERS <= players <= MOST_PLAYERS
