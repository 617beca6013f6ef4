"""Plays some games of a match, and prints each one's number, winners and moves, on CPython or MicroPython.

Usage: worker.py GAME LEVELS OPTIONS SEED FIRST END STEP, with LEVELS and OPTIONS as hexadecimal bytes.
"""

import sys

from shortfuse.engine import games
from shortfuse.engine.chance import mix
from shortfuse.engine.game import MOST_MOVES, NOBODY
from shortfuse.engine.history import History
from shortfuse.engine.player import SCRATCH_BYTES, THINKING
from shortfuse.engine.setup import EASY, FIRST_RIVAL, NORMAL, Setup

# Levels that only the arena has, numbered so that no game takes them for rivals.
RANDOM = FIRST_RIVAL - 1
LEARNER = FIRST_RIVAL - 2  # Easy on some moves and Normal on the others
_RANDOM_STREAM = 255
_LEARNER_STREAM = 254
LONGEST_GAME = 100_000  # moves


class Mover:
    """Chooses for any seat of one game, giving the computer just what the device would."""

    def __init__(self, game: str) -> None:
        self.computer = games.computer(game, bytearray(SCRATCH_BYTES))
        self.view = bytearray(games.part(game, "rules").Rules.VIEW_BYTES)
        self.moves = bytearray(MOST_MOVES)

    def choose(self, history: History, level: int) -> int:
        game = history.game
        if level == RANDOM:
            return int(self.moves[mix(history.seed(), _RANDOM_STREAM) % game.legal_moves(self.moves)])
        if level == LEARNER:
            level = EASY if mix(history.seed(), _LEARNER_STREAM) & 1 else NORMAL
        game.view(game.to_move(), self.view)
        for move in self.computer.think(self.view, history.memory, level, history.seed()):
            if move != THINKING:
                return int(move)
        raise RuntimeError("the computer stopped thinking without a move")


def play_out(history: History, mover: Mover) -> bytearray:
    """Play a game to its end, and return the moves."""
    game, seats = history.game, history.setup.seats
    moves = bytearray()
    while game.to_move() != NOBODY:
        if history.count == LONGEST_GAME:
            raise RuntimeError(f"the game with seed {history.setup.seed} has stalled")
        moves.append(mover.choose(history, seats[game.to_move()]))
        history.play(moves[-1])
    return moves


def seating(players: int, number: int) -> "list[int]":
    """Return the entry in each seat. Entries move up a seat a game."""
    return [(seat - number) % players for seat in range(players)]


def numbered_setup(game: str, levels: bytes, options: bytes, seed: int, number: int) -> Setup:
    seats = bytes(levels[entry] for entry in seating(len(levels), number))
    return Setup(game, seats, options, mix(seed, number))


def winning_entries(history: History, number: int) -> int:
    """Return a bit for each entry that won."""
    seats = history.game.winners()
    entries = seating(history.game.players, number)
    return sum(1 << entry for seat, entry in enumerate(entries) if seats >> seat & 1)


def main(game: str, levels: str, options: str, seed: str, *numbers: str) -> None:
    if sys.implementation.name != "micropython":
        from shortfuse.tools.outside.games import add_inherited

        add_inherited()
    mover = Mover(game)
    for number in range(*map(int, numbers)):
        setup = numbered_setup(game, bytes.fromhex(levels), bytes.fromhex(options), int(seed), number)
        history = History(setup)
        moves = play_out(history, mover)
        print(number, winning_entries(history, number), moves.hex())


if __name__ == "__main__":
    main(*sys.argv[1:])
