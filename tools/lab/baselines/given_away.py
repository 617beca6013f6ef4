"""Plays a level against itself, and prints for each round the points that its turns gave away.

Usage: given_away.py LEVEL SEED GAMES FIRST_TURN. It runs on CPython and on MicroPython.
"""

import sys

from shortfuse.engine.chance import mix
from shortfuse.engine.explosiv import SCRATCH_BYTES
from shortfuse.engine.explosiv import view as table
from shortfuse.engine.explosiv.computer import Computer
from shortfuse.engine.explosiv.rules import Rules
from shortfuse.engine.explosiv.solver import Solver
from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import Setup


def loss_of(view: bytearray, move: int, scratch: bytearray) -> int:
    solver = Solver(scratch, view, view[table.MOVER])
    for _ in solver.margin_after(move):
        pass
    kept = solver.margin
    for _ in solver.improve_on(move):
        pass
    return solver.margin - kept


def main(level: int, seed: int, games: int, first_turn: int) -> None:
    scratch, view = bytearray(SCRATCH_BYTES), bytearray(Rules.VIEW_BYTES)
    for number in range(games):
        setup = Setup("explosiv", bytes((level, level)), bytes(2), mix(seed, number))
        game, played, losses = Rules(setup), 0, []
        while game.to_move() != NOBODY:
            game.view(game.to_move(), view)
            move = list(Computer(scratch).think(view, bytearray(), level, setup.computer_seed(played)))[-1]
            if view[table.TURNS] + 1 >= first_turn:
                losses.append(loss_of(view, move, scratch))
            if table.turns_left(view) == 1:
                print(*losses)
                losses = []
            game.play(move)
            played += 1


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
