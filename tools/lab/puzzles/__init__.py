"""Mines and presents puzzles. A game with puzzles has a module here, which offers three functions.

`mine(seed)` gives the rows in teaching order, `facts(puzzle)` the game's own keys of a puzzle's JSON, and
`describe(puzzle)` the lines that tell a person the goal and the table.
"""

import importlib
from types import ModuleType

from ....engine import games
from ...errors import UserError
from ...records.game_setup import either, read_game


def tools_for(game: str) -> ModuleType:
    return importlib.import_module(f".{game}", __package__)


def chosen_games(word: str | None) -> list[str]:
    """Return the game that `--game` names, or else all that have puzzles."""
    offered = [game for game in games.GAMES if games.facts(game).has_puzzles]
    if word is None:
        return offered
    game = read_game(word.lower())
    if game not in offered:
        raise UserError(f"{game} has no puzzles: choose {either(offered)}")
    return [game]
