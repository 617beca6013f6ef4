"""The firmware on a simulated board, worked one turn at a time by page/device.js.

MicroPython collects garbage here only on its way back to JavaScript, so no call may stay for long.
"""

import json
import os

from uctypes import addressof

from ....engine import modules
from ....firmware.main import Firmware
from ....hw.boards import Board
from ....hw.system import DEALS, System
from ....sim.rig import Rig

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_QUICKEST_FINGER_US = 20_000  # a tap can go down and up at once, which the driver would take for bounce
_TURNS_TO_SUSPEND = 4  # enough to change the screen, draw it and save


class Host:
    def __init__(self, page: "Any", wiring: str, language: str) -> None:
        """Power a board on. `language` is for a device that has none in its settings yet."""
        board = Board(json.loads(wiring))
        is_new = "settings.dat" not in os.listdir(System.data_folder)
        self._rig = Rig(board, System.data_folder, System.assets_folder, 0, language if is_new else None)
        self._rig.system.rest = self._note_rest
        self._rig.system.entropy = lambda: page.random() % DEALS  # type: ignore[method-assign]
        self._firmware = Firmware(self._rig.system)
        self._page = page
        self._rest_ms = 0
        self._is_down = dict.fromkeys(board.keys, False)
        self._free_at_us = dict.fromkeys(board.keys, 0)
        self._shown: "dict[str, object]" = {}

    def pass_time(self, us: int) -> None:
        self._rig.circuit.run_until(self._rig.clock.us + us)

    def turn(self) -> int:
        """Let the firmware work once, and return the milliseconds until it next wants to."""
        rig = self._rig
        rig.system.idle(self._firmware.step())
        self._report()
        edge_us = rig.circuit.next_edge_us()
        if edge_us < 0:
            return self._rest_ms
        return min(self._rest_ms, (edge_us - rig.clock.us + 999) // 1000)

    def set_key(self, name: str, down: bool) -> None:
        if self._is_down[name] == down:
            return  # its bounce would be a press
        self._is_down[name] = down
        now = self._rig.clock.us
        at = max(self._free_at_us[name], now)
        self._free_at_us[name] = at + _QUICKEST_FINGER_US
        self._rig.set_key(name, down, at - now)
        self.pass_time(0)

    def suspend(self) -> None:
        if self._firmware.console:
            self._firmware.console.suspend()
        for _ in range(_TURNS_TO_SUSPEND):
            self.turn()

    def go_to(self, route: str, game: str, number: int) -> bool:
        """Open a "deal" or a "puzzle". Return False if the crash screen is in the way."""
        self.turn()
        console = self._firmware.console
        if console:
            routes = modules.load("firmware.routes")
            (routes.to_setup if route == "deal" else routes.to_puzzle)(console, game, number)
        return bool(console)

    def power_off(self) -> None:
        self._firmware.shut_down()

    def _note_rest(self, ms: int) -> None:
        self._rest_ms = max(0, min(ms, self._rig.system.rest_limit))

    def _report(self) -> None:
        """Tell the page of whatever has changed."""
        circuit, panel, page = self._rig.circuit, self._rig.panel, self._page
        if self._is_new("picture", panel.bytes_received):
            page.show(addressof(panel.picture))
        if self._is_new("light", light := panel.backlight if panel.visible else 0):
            page.light(light)
        if self._is_new("tone", tone := (circuit.tone(), circuit.loudness())):
            page.sound(*tone)
        if self._is_new("led", led := circuit.led()) and led:
            page.glow(*led)
        if self._is_new("language", language := self._rig.system.language) and language:
            page.speak(language)

    def _is_new(self, what: str, value: object) -> bool:
        before = self._shown.get(what)
        self._shown[what] = value
        return before != value
