"""Seeded games of random moves: those of `shortfuse check`, and samples of their positions."""

import random

from shortfuse.tools.checking.random_games import (
    describe,
    latest_events,
    legal_moves,
    moves_of,
    setups,
    steps,
    tables,
    view_of,
)

__all__ = ["describe", "latest_events", "legal_moves", "moves_of", "setups", "steps", "tables", "view_of"]


def positions(name, one_in, count=None):
    """Yield a history at some of the positions of some games, and at the end of each."""
    rng = random.Random(one_in)
    for setup in setups(name, count, seed=one_in):
        for history, move in steps(setup):
            if move is None or not rng.randrange(one_in):
                yield history
