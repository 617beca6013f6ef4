"""Shun: a game of tricks, written from docs/game-reference.md alone."""

FEWEST_PLAYERS = 3
MOST_PLAYERS = 6
OPTIONS = (("rounds", (2, 1)),)
SECRET_HANDS = True
FITS_SMALL_PANEL = True
