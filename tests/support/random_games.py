"""Seeded games of random moves, for any game, over every player count and option."""

import itertools
import random

from shortfuse.engine import games
from shortfuse.engine.game import MOST_MOVES, NOBODY
from shortfuse.engine.history import History
from shortfuse.engine.setup import Setup

LONGEST_GAME = 100_000  # moves


def tables(name):
    """Return every playable pair of a player count and options."""
    facts = games.facts(name)
    counts = range(facts.fewest_players, facts.most_players + 1)
    choices = map(bytes, itertools.product(*(values for _, values in facts.options)))
    return [table for table in itertools.product(counts, choices) if facts.playable(*table)]


def setups(name, count=None, seed=0):
    """Yield set-ups that go round all the tables in a shuffled order; by default, once."""
    every = tables(name)
    rng = random.Random(f"{name} {seed}")
    rng.shuffle(every)
    for players, options in itertools.islice(itertools.cycle(every), count or len(every)):
        yield Setup(name, bytes(players), options, rng.getrandbits(28))


def legal_moves(game):
    moves = bytearray(MOST_MOVES)
    return list(moves[: game.legal_moves(moves)])


def view_of(game, seat, filling=0):
    view = bytearray([filling]) * game.VIEW_BYTES
    game.view(seat, view)
    return view


def latest_events(game):
    return [game.events.get(number) for number in range(game.events.first, game.events.end)]


def copy_of(game):
    twin = type(game)(game.setup)
    twin.state[:] = game.state
    return twin


def steps(setup, play_on=0):
    """Yield a history and the move that is about to be played in it; at the very end the move is None."""
    history, rng = History(setup), random.Random(setup.seed)
    game = history.game
    while moves := legal_moves(game):
        if game.to_move() == NOBODY:
            if not play_on:
                break
            play_on -= 1
        assert history.count < LONGEST_GAME, f"{describe(history)} does not end"
        move = rng.choice(moves)
        yield history, move
        history.play(move)
    assert game.to_move() == NOBODY, f"{describe(history)} has no legal move"
    yield history, None


def positions(name, one_in, count=None):
    """Yield a history at some of the positions of some games, and at the end of each."""
    rng = random.Random(one_in)
    for setup in setups(name, count, seed=one_in):
        for history, move in steps(setup):
            if move is None or not rng.randrange(one_in):
                yield history


def moves_of(setup, play_on=0):
    return bytes(move for _, move in steps(setup, play_on) if move is not None)


def describe(history):
    setup = history.setup
    table = f"{len(setup.seats)} players, options {list(setup.options)}"
    return f"{setup.game} ({table}, seed {setup.seed}) after {history.count} moves"
