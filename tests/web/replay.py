"""Runs in the browser's MicroPython: follows a pilot's words on the virtual clock, as the pilot did."""

import json

from shortfuse.firmware.console import Console
from shortfuse.hw.boards import Board
from shortfuse.hw.buttons import Buttons
from shortfuse.hw.display import Display
from shortfuse.hw.system import System
from shortfuse.sim.rig import Rig


class Replay:
    def __init__(self, wiring, seed):
        self.rig = Rig(Board(json.loads(wiring)), System.data_folder, System.assets_folder, seed, "en")
        system = self.rig.system
        system.rest = self._rest
        self.console = Console(system, Display(system), Buttons(system))
        self.console.store.settings["still"] = 0

    def follow(self, words):
        word, _, rest = words.partition(" ")
        if word == "wait":
            self.rig.wait(int(rest))
        elif word == "hold":
            self.rig.hold(rest)
        else:
            self.rig.press(word)
        self.rig.run(self.console.step)
        return self.rig.panel.digest()

    def _rest(self, ms):
        rig = self.rig
        left = (rig.free_at_us - rig.clock.us + 999) // 1000
        rig.system.rest_virtually(min(ms, left) if rig.pending else ms)
