"""Each way that a match can end, and the records that it leaves."""

import random
from collections.abc import Iterator
from functools import cache
from typing import Any

from ...engine import games
from ...engine.game import MOST_MOVES, NOBODY, Game
from ...engine.rating import SHOWN_AFTER
from ...engine.setup import EASY, FIRST_RIVAL, Setup
from .pilot import Pilot

_MOST_TRIES = 60
_FIRST, _SECOND = 0b01, 0b10  # seats, as bits among the winners


def scenes(pilot: Pilot, fullest: Setup) -> Iterator[str]:
    game, documents = fullest.game, pilot.console.store.documents
    facts = games.facts(game)
    rival = FIRST_RIVAL if facts.rivals else EASY
    rated = {"rated": 1, "rival": 0} if facts.rivals else {}

    def end(seats: int, winners: int, **tags: Any) -> None:
        deal = game, bytes([0, rival] + [EASY] * (seats - 2)), fullest.options, fullest.seed
        pilot.start(Setup(*deal), _moves_to(deal, winners), players=[1] + [0] * (seats - 1), **tags)
        pilot.wait(700)

    documents.keep_progress(1, game, "rated", SHOWN_AFTER - 2)
    for name, winners, tags in (
        ("win", _FIRST, rated),
        ("loss", _SECOND, rated),
        ("helped match", _FIRST, {**rated, "helped": 1}),
        ("rated match", _FIRST, rated),
    ):
        end(facts.fewest_players, winners, **tags)
        if name in ("win", "loss"):
            yield name
        pilot.settle()
        yield f"standings after a {name}"
    seats = len(fullest.seats)
    end(seats, _FIRST | _SECOND, wins=[10] * seats, helped=1)
    yield f"ending of {seats}"
    pilot.settle()
    yield f"standings of {seats}"
    if "standings.play-on" in pilot.screen.choices:
        pilot.choose_button("standings.play-on")
        pilot.match.finish_animation()
        pilot.match.referee.play(random_moves(pilot.match.game.copy(), 0))
        pilot.wait(1100)
        pilot.settle()
        yield "played on"
    pilot.press("b")
    yield "end of a run"
    yield from _records(pilot, game)


def random_moves(game: Game, luck: int) -> bytes:
    """Play a game to its end, the same way each time."""
    rng = random.Random(luck)
    legal, played = bytearray(MOST_MOVES), bytearray()
    while game.to_move() != NOBODY:
        played.append(legal[int(rng.random() * game.legal_moves(legal))])
        game.play(played[-1])
    return bytes(played)


@cache
def _moves_to(deal: tuple[str, bytes, bytes, int], winners: int) -> bytes:
    """Return moves that end a game with these winners, or with others if chance will not have it."""
    for luck in range(_MOST_TRIES):
        trial = games.deal(Setup(*deal))
        moves = random_moves(trial, luck)
        if trial.winners() == winners:
            break
    return moves


def _records(pilot: Pilot, game: str) -> Iterator[str]:
    pilot.go("past_games", game)
    pilot.settle()
    for _ in pilot.screen.items[:3]:
        yield f"past game {pilot.screen.cursor + 1}"
        pilot.press("down")
    pilot.console.change_setting("game", game)
    pilot.go("title")
    pilot.choose("title.players")
    pilot.choose("player")
    pilot.choose("title.statistics")
    yield "statistics"
