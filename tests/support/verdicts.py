"""Actions from whole games, and what a judge says of them."""

import json
from typing import NamedTuple

from shortfuse.engine import games
from shortfuse.engine.game import Game
from shortfuse.engine.history import History
from shortfuse.engine.setup import Setup
from shortfuse.tools.arena.match import Match, outcomes
from shortfuse.tools.arena.worker import numbered_setup
from shortfuse.tools.compiling import unix_port
from support.decisions import SCRIPT
from support.random_games import view_of

LONG_GAME = {"unstable": bytes([100]), "boom": bytes([3, 0, 3])}


class Case(NamedTuple):
    game: Game
    memory: bytearray
    played: bytes
    seed: int

    def question(self):
        return view_of(self.game, self.game.to_move()), self.memory, self.played, self.seed


def cases_of(setup: Setup, moves):
    history, action = History(setup), b""
    for move in moves:
        if not action:
            before = history.game.copy(), history.memory[:]
            seed = history.seed()
        action += bytes([move])
        history.play(move)
        if not history.game.midway():
            yield Case(*before, action, seed)
            action = b""


def played_by(name, entries, count, options=None):
    """Return the actions of the first entry in each game of a match."""
    match = Match(name, entries, options or games.default_options(name), count, seed=5)
    found = []
    for outcome in sorted(outcomes(match, 1, unix_port.find())):
        setup = numbered_setup(name, match.levels(), match.options, match.seed, outcome.number)
        seat = outcome.number % len(entries)
        found.append([case for case in cases_of(setup, outcome.moves) if case.game.to_move() == seat])
    return found


def as_text(name, cases):
    questions = (case.question() for case in cases)
    return "\n".join(json.dumps([name, *map(list, parts), seed]) for *parts, seed in questions)


def verdicts_on_unix_port(micropython, folder, name, cases):
    path = folder / "actions.jsonl"
    path.write_text(as_text(name, cases))
    lines = micropython(SCRIPT.name, path, folders=["engine"]).splitlines()
    assert len(lines) == len(cases) > 0
    return [json.loads(line)["verdict"] for line in lines]
