"""The compiled firmware on a simulated board, in a heap of a chosen size. Its arguments are the script's."""

import gc
import json
import sys

from shortfuse.engine.setup import Setup
from shortfuse.firmware import routes
from shortfuse.hw.boards import read_board
from shortfuse.sim.rig import Rig

with open(sys.argv[1]) as file:
    JOB = json.load(file)


def live_bytes():
    gc.collect()
    return gc.mem_alloc()


class Board:
    def __init__(self):
        board = read_board(JOB["board"])
        self.rig = Rig(board, JOB["data"], JOB["assets"], JOB.get("seed", 0), "en", JOB.get("ticks", 0))
        # What the simulator holds, its picture above all, is no part of the firmware's share.
        gc.collect()
        self._ballast = bytearray(gc.mem_free() - JOB["heap"])
        self._floor = live_bytes()
        self.peak = 0
        self.peak_at = ""
        self.weighing = False

    def boot(self):
        from shortfuse.firmware.console import Console
        from shortfuse.hw.buttons import Buttons
        from shortfuse.hw.display import Display

        system = self.rig.system
        self.console = Console(system, Display(system), Buttons(system))
        self.wait(200)

    def held(self):
        return live_bytes() - self._floor

    def screen_name(self):
        """Two screens share a module."""
        screen = self.console.screens[-1]
        kind = type(getattr(screen, "mode", screen))
        shares = kind.__name__ in ("Ladder", "EvenMatch")
        return kind.__name__.lower() if shares else kind.__module__.rpartition(".")[2]

    def step(self):
        self.console.step()
        if self.weighing and self.held() > self.peak:
            self.peak, self.peak_at = self.held(), self.screen_name()

    def press(self, keys):
        for key in keys.split():
            self.rig.press(key)
            self.rig.run(self.step)

    def wait(self, ms):
        self.rig.wait(ms)
        self.rig.run(self.step)

    def settle(self):
        self.wait(1)
        while self.console.busy:
            self.wait(50)

    def pause(self):
        self.rig.hold("b")
        self.rig.run(self.step)

    def choose(self, key):
        """Choose a menu's item, and tell whether it had one."""
        menu = self.console.screens[-1]
        for _ in menu.items:
            if menu.items[menu.cursor].key == key:
                self.press("a")
                return True
            self.press("down")  # which is up, if the picture is turned over
        return False

    def start(self, game, seats, options, seed, moves=()):
        setup = Setup(game, bytes(seats), bytes(options), seed)
        routes.to_new_match(self.console, setup, start=bytes(moves))
        self.step()
