"""The firmware on a simulated board, worked one turn at a time by page/device.js.

MicroPython collects garbage here only on its way back to JavaScript, so no call may stay for long.
"""

import json
from collections import deque

from uctypes import addressof

from ....engine import games, modules
from ....firmware.main import Firmware
from ....hw.boards import Board
from ....hw.system import DEALS, System
from ....hw.touches import Touches
from ....sim.rig import Rig

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_QUICKEST_FINGER_US = 20_000  # a tap can go down and up at once, which the driver would take for bounce
_MOST_WAITING = 200
_TURNS_TO_SUSPEND = 4  # enough to change the screen, draw it and save


class Room:
    """What the firmware knows as `system.room`. Messages cross to page/room.js in hexadecimal."""

    def __init__(self, page: "Any") -> None:
        self._send = page.send
        self._inbox: "deque[bytes]" = deque((), _MOST_WAITING)  # noqa: RUF037 (MicroPython needs both)

    def send(self, peer: int, data: bytes) -> None:
        self._send((bytes((peer,)) + data).hex())

    def receive(self) -> "tuple[int, bytes] | None":
        if not self._inbox:
            return None
        message = self._inbox.popleft()
        return message[0], message[1:]

    def hear(self, message: str) -> None:
        self._inbox.append(bytes.fromhex(message))


class Host:
    def __init__(self, page: "Any", wiring: str, language: str, has_room: bool) -> None:
        """Power a board on. `language` is for a device that has none in its settings yet."""
        board = Board(json.loads(wiring))
        self._rig = Rig(board, System.data_folder, System.assets_folder, 0)
        self._rig.system.rest = self._note_rest
        self._rig.system.entropy = lambda: page.random() % DEALS  # type: ignore[method-assign]
        self._rig.system.has_panel = False
        self._touches = Touches(self._rig.system)
        self._room = Room(page)
        if has_room:
            self._rig.system.room = self._room
        self._firmware = Firmware(self._rig.system)
        self._page = page
        self._wishes = {"language": language, "still": int(page.prefersStill)}
        self._had_console = False
        self._rest_ms = 0
        self._is_down = dict.fromkeys(board.keys, False)
        self._free_at_us = dict.fromkeys(board.keys, 0)
        self._shown: "dict[str, object]" = {}

    def pass_time(self, us: int) -> None:
        self._rig.circuit.run_until(self._rig.clock.us + us)

    def turn(self) -> int:
        """Let the firmware work once, and return the milliseconds until it next wants to."""
        rig = self._rig
        rest_ms = self._firmware.step()
        console = self._firmware.console
        if console and not self._had_console:  # at power-on, or after a crash
            self._follow_browser(console)
            rest_ms = self._firmware.step()
        self._had_console = bool(console)
        rig.system.idle(rest_ms)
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

    def touch(self, x: int, y: int, end_x: int, end_y: int) -> None:
        self._add((x, y, end_x, end_y))

    def type(self, character: str) -> bool:
        """Return whether the firmware wants text. If not, a letter may stand for a key."""
        if self._touches.wants_text:
            self._add(character)
        return self._touches.wants_text

    def hear(self, message: str) -> None:
        self._room.hear(message)

    def suspend(self) -> None:
        if self._firmware.console:
            self._firmware.console.suspend()
        for _ in range(_TURNS_TO_SUSPEND):
            self.turn()

    def go_to(self, route_json: str) -> bool:
        """Follow a route of page/links.js. Return False if the crash screen is in the way."""
        self.turn()
        console = self._firmware.console
        if not console:
            return False
        route, routes = json.loads(route_json), modules.load("firmware.routes")
        game = route["game"]
        if route["kind"] == "deal":
            routes.to_setup(console, game, route["number"], bytes(route["seats"]), bytes(route["options"]))
        elif route["kind"] == "puzzle":
            routes.to_puzzle(console, game, route["number"], is_visit=True)
        else:
            routes.to_game_menu(console, game)
        return True

    def situation(self) -> str:
        """Return a `Situation` of page/device.js, as JSON."""
        console = self._firmware.console
        if not console or not console.screens:
            return "{}"
        last = {game: console.setting("setup." + game) for game in games.GAMES}
        setups = {game: {"seats": each[0], "options": each[1]} for game, each in last.items() if each}
        situation = {"hasUnsavedPlay": console.has_unsaved_play(), "setups": setups}
        mode: "Any" = getattr(console.screens[0], "mode", None)
        if hasattr(mode, "puzzle"):
            situation["puzzle"] = {"game": console.game, "number": mode.index + 1}
        return json.dumps(situation)

    def power_off(self) -> None:
        self._firmware.shut_down()

    def _follow_browser(self, console: "Any") -> None:
        """Take the browser's word for whatever the player has not chosen in Settings."""
        settings = console.store.settings
        is_asking = not settings.get("language")
        for name, value in self._wishes.items():
            if value:
                settings.setdefault(name, value)
        if is_asking:
            console.apply_settings()
            modules.load("firmware.routes").to_title(console)

    def _add(self, touch: "Any") -> None:
        if self._firmware.console:
            self._touches.add(touch)
        else:  # the crash screen knows only keys
            self._rig.press("a")

    def _note_rest(self, ms: int) -> None:
        self._rest_ms = max(0, min(ms, self._rig.system.rest_limit))

    def _report(self) -> None:
        """Tell the page of whatever has changed."""
        circuit, panel, page = self._rig.circuit, self._rig.panel, self._page
        if self._is_new("picture", panel.bytes_received):
            page.show(addressof(panel.picture), panel.shift_x, panel.shift_y)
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
