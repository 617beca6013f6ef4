"""Works out, here, the games that the chip is measured on."""

import itertools
from typing import Any

from ....engine import games
from ....engine.game import NOBODY
from ....engine.history import History
from ....engine.setup import EASY, EXPERT, FIRST_RIVAL, PERSON, Setup
from ...arena.worker import Mover
from ...gallery.by_default import scenes_of
from .. import used_console

_SEEDS = range(3)
_DUEL_SEED = 1


def fullest(game: str) -> tuple[Setup, bytes]:
    """Return a game with the most seats, and the moves to its fullest table."""
    setup, moves = scenes_of(game).fullest()
    return setup, moves


def worst_case(game: str) -> dict[str, Any]:
    """Return a whole game that passes through the fullest table, and the moves in it worth showing."""
    setup, opening = fullest(game)
    duel = Setup(game, bytes((PERSON, EXPERT)), games.default_options(game), _DUEL_SEED)
    return _case(setup, opening) | {"duel": _case(duel, b"")}


def _case(setup: Setup, opening: bytes) -> dict[str, Any]:
    game = setup.game
    moves = _play_out(setup, opening)
    facts = games.facts(game)
    rivals = facts.rivals
    return {
        "game": game,
        "strongest": FIRST_RIVAL + rivals - 1 if rivals else EXPERT,
        "puzzles": facts.has_puzzles,
        "players": len(setup.seats),
        "options": list(setup.options),
        "seed": setup.seed,
        "first": setup.first,
        "decks": [(pile, [deck.hex() for deck in decks]) for pile, decks in setup.decks.items()],
        "moves": moves.hex(),
        "fullest": len(opening),
        "animated": _one_move_for_each_event(setup, moves, len(opening)),
    }


def longest_game(game: str) -> tuple[Setup, bytes]:
    """Return the longest that Easy plays, of a few deals with each option and the fewest and most seats."""
    facts = games.facts(game)
    setups = (
        Setup(game, bytes([PERSON] + [EXPERT] * (players - 1)), bytes(options), seed)
        for players in (facts.fewest_players, facts.most_players)
        for options in itertools.product(*(values for _, values in facts.options))
        for seed in _SEEDS
        if facts.playable(players, bytes(options))
    )
    return max(((setup, _play_out(setup)) for setup in setups), key=lambda played: len(played[1]))


def data_folder(setup: Setup, moves: bytes) -> dict[str, bytes]:
    """Return the files of a used console that has saved this game after each move of seat 0."""
    with used_console.opened() as store:
        seats = [PERSON] + [EXPERT] * (games.facts(setup.game).most_players - 1)
        store.settings[f"setup.{setup.game}"] = [seats, list(games.default_options(setup.game))]
        store.settings_due = True
        history = History(setup)
        store.saves.begin(history, tags={"players": [1] + [0] * (len(setup.seats) - 1)})
        for move in moves:
            seat = history.game.to_move()
            history.play(move)
            store.saves.note(move)
            if seat == 0:
                store.flush()
        store.flush()
        return used_console.files_of(store)


def _play_out(setup: Setup, opening: bytes = b"") -> bytes:
    history = History(setup)
    mover = Mover(setup.game)
    moves = bytearray(opening)
    for move in opening:
        history.play(move)
    while history.game.to_move() != NOBODY:
        moves.append(mover.choose(history, EASY))
        history.play(moves[-1])
    return bytes(moves)


def _one_move_for_each_event(setup: Setup, moves: bytes, fullest: int) -> list[int]:
    """Of the moves that cause each kind of event, pick the nearest to the fullest table."""
    game = History(setup).game
    causes: dict[int, list[int]] = {}
    for count, move in enumerate(moves):
        game.play(move)
        for number in range(game.events.first, game.events.end):
            causes.setdefault(game.events.get(number)[0], []).append(count)
    return sorted({min(counts, key=lambda count: abs(count - fullest)) for counts in causes.values()})
