"""Seeded games of random moves, for any game, over every player count and option."""

import itertools
import random
from collections.abc import Iterator

from ...engine import games
from ...engine.game import MOST_MOVES, NOBODY, Game
from ...engine.history import History
from ...engine.setup import Setup

LONGEST_GAME = 100_000  # moves


class Stalled(Exception):
    pass


def tables(name: str) -> list[tuple[int, bytes]]:
    """Return every playable pair of a player count and options."""
    facts = games.facts(name)
    counts = range(facts.fewest_players, facts.most_players + 1)
    choices = map(bytes, itertools.product(*(values for _, values in facts.options)))
    return [table for table in itertools.product(counts, choices) if facts.playable(*table)]


def setups(name: str, count: int | None = None, seed: int = 0) -> Iterator[Setup]:
    """Yield set-ups that go round all the tables in a shuffled order; by default, once."""
    every = tables(name)
    rng = random.Random(f"{name} {seed}")
    rng.shuffle(every)
    for players, options in itertools.islice(itertools.cycle(every), count or len(every)):
        yield Setup(name, bytes(players), options, rng.getrandbits(28))


def legal_moves(game: Game) -> list[int]:
    moves = bytearray(MOST_MOVES)
    return list(moves[: game.legal_moves(moves)])


def view_of(game: Game, seat: int, filling: int = 0) -> bytearray:
    view = bytearray([filling]) * game.VIEW_BYTES
    game.view(seat, view)
    return view


def latest_events(game: Game) -> list[tuple[int, int, int, int]]:
    return [game.events.get(number) for number in range(game.events.first, game.events.end)]


def steps(setup: Setup, play_on: int = 0) -> Iterator[tuple[History, int | None]]:
    """Yield a history and the move that is about to be played in it; at the very end the move is None."""
    history, rng = History(setup), random.Random(setup.seed)
    game = history.game
    while moves := legal_moves(game):
        if game.to_move() == NOBODY:
            if not play_on:
                break
            play_on -= 1
        if history.count == LONGEST_GAME:
            raise Stalled(f"a game of random moves does not end: {describe(history)}")
        move = rng.choice(moves)
        yield history, move
        history.play(move)
    if game.to_move() != NOBODY:
        raise Stalled(
            f"seat {game.to_move() + 1} has no legal move, and the game goes on: {describe(history)}"
        )
    yield history, None


def moves_of(setup: Setup, play_on: int = 0) -> bytes:
    return bytes(move for _, move in steps(setup, play_on) if move is not None)


def describe(history: History) -> str:
    setup = history.setup
    table = f"{len(setup.seats)} players, options {list(setup.options)}"
    return f"{setup.game} ({table}, seed {setup.seed}) after {history.count} moves"
