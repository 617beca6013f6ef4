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


def script(name: str, *arguments: int) -> Chooser:
    """Return a player that asks a script of this folder for each move: on the unix port, if there is one."""
    path, port = Path(__file__).with_name(name), unix_port.find()

    def choose(game: Rules, seed: int) -> int:
        seen = bytearray(game.VIEW_BYTES)
        game.view(game.to_move(), seen)
        words = [seen.hex(), *map(str, (seed, *arguments))]
        if port:
            process = port.start(path, *words, folders=["engine"])
        else:
            command = [sys.executable, "-P", str(path), *words]
            process = subprocess.Popen(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output = process.communicate()[0]
        if process.returncode:
            raise UserError(f"{name} failed:\n{output}")
        return int(output)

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
