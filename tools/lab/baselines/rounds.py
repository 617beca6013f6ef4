"""Single two-player rounds of Explosiv, with each deal played from both seats."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from ....engine.chance import mix
from ....engine.explosiv import view
from ....engine.explosiv.rules import Rules
from ....engine.game import NOBODY
from ....engine.setup import Setup
from ...compiling import unix_port
from ...errors import UserError

Chooser = Callable[[Rules, int], int]  # from a position and a seed to a move


def output_of(name: str, *arguments: object) -> Iterator[str]:
    """Run a script of this folder, on the unix port if there is one, and yield its lines of numbers."""
    path, port = Path(__file__).with_name(name), unix_port.find()
    if port:
        process = port.start(path, *arguments, folders=["engine"])
    else:
        command = [sys.executable, "-P", "-u", str(path), *map(str, arguments)]
        process = subprocess.Popen(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    complaints = ""
    with process:
        for line in process.stdout or ():
            if line[0].isdigit():
                yield line
            else:
                complaints += line
    if process.returncode:
        raise UserError(f"{name} failed:\n{complaints}")


def script(name: str, *arguments: int) -> Chooser:
    """Return a player that asks a script of this folder for each move."""

    def choose(game: Rules, seed: int) -> int:
        seen = bytearray(game.VIEW_BYTES)
        game.view(game.to_move(), seen)
        (move,) = output_of(name, seen.hex(), seed, *arguments)
        return int(move)

    return choose


def play(player: Chooser, rival: Chooser, deals: int, seed: int) -> Iterator[float]:
    """Yield the player's share of the win in each round: from the first seat, then from the second."""
    for deal in range(deals):
        for seat in (0, 1):
            setup = Setup("explosiv", bytes(2), bytes(2), mix(seed, deal))
            game = Rules(setup)
            game.state[view.ROUNDS] = 1
            while game.to_move() != NOBODY:
                chooser = player if game.to_move() == seat else rival
                game.play(chooser(game, setup.computer_seed(game.state[view.TURNS])))
            yield (game.winners() >> seat & 1) / game.winners().bit_count()
