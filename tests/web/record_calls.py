"""Prints, as JSON, some calls of each viper function on CPython: what went in, and what came out.

It is a program of its own, as it has to get at the decorator before anything is imported.
"""

import base64
import json
import sys
import tempfile
from collections import Counter
from functools import wraps
from pathlib import Path

from shortfuse.engine import native

seen = Counter()
calls = []


def is_sampled(count):
    return count < 4 or (count < 5000 and count & (count - 1) == 0)


def encoded(buffers):
    contents = (each.encode() + b"\0" if isinstance(each, str) else bytes(each) for each in buffers)
    return [base64.b64encode(content).decode() for content in contents]


def recording(function):
    name = f"{function.__module__}.{function.__qualname__}"

    @wraps(function)
    def record(*values):
        seen[name] += 1
        if name not in sys.argv or not is_sampled(seen[name]):
            return function(*values)
        buffers = list({id(each): each for each in values if not isinstance(each, int | None)}.values())
        places = {id(each): {"buffer": index, "length": len(each)} for index, each in enumerate(buffers)}
        before = encoded(buffers)
        result = function(*values)
        given = [places.get(id(each), each) for each in values]
        calls.append(
            {"name": name, "given": given, "before": before, "after": encoded(buffers), "result": result}
        )
        return result

    return record


def exercise():
    from shortfuse.engine import games
    from shortfuse.engine.history import History
    from shortfuse.engine.setup import EXPERT, Setup
    from shortfuse.tools.gallery.pilot import Pilot

    for game in games.GAMES:
        setup = Setup(game, bytes((EXPERT,) * 3), games.default_options(game), 1)
        with tempfile.TemporaryDirectory() as folder:
            pilot = Pilot(Path(folder))
            pilot.start(setup)
            pilot.wait(400)
        history = History(setup)
        computer = games.part(game, "computer").Computer(bytearray(games.facts(game).scratch_bytes))
        view = bytearray(history.game.VIEW_BYTES)
        for _ in range(4):
            history.game.view(history.game.to_move(), view)
            *_, move = computer.think(view, history.memory, EXPERT, history.seed())
            history.play(move)


native.micropython.viper = recording
exercise()
json.dump(calls, sys.stdout)
