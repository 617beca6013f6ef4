"""The site in Chromium, and the simulator that says what it should show."""

import base64
import importlib
import io
import json
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageChops

from shortfuse.engine.games import default_options
from shortfuse.engine.setup import EASY, NORMAL, PERSON, Setup
from shortfuse.firmware.screen import IDLE
from shortfuse.sim.rig import GAP_MS, PRESS_MS
from shortfuse.tools.files import saved_data, whole
from support.finger import Finger

PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 1,
    "has_touch": True,
    "is_mobile": True,
}
DESKTOP = {"viewport": {"width": 640, "height": 360}}  # a small window is quicker to paint
SEED = 7
KEYBOARD = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight", "a": "Enter"}
_CLOCK = Path(__file__).parents[1] / "web" / "clock.js"
_TAPPING_MS = 700  # after this, an A is no longer taken for one more tap to skip something


class Visit:
    """One tab. Its clock stands still between calls, unless it is live."""

    def __init__(
        self, context, url, query="", saves=None, before="", is_live=False, seed=SEED, rests_ms=IDLE
    ):
        """A firmware that asks for a rest of `rests_ms` has nothing to do."""
        self.rests_ms = rests_ms
        self.context, self.url, self.is_live = context, url, is_live
        self.faults = []
        self.page = page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._check_message)
        page.on("request", self._check_request)
        if not is_live:
            page.add_init_script(path=_CLOCK)
            page.add_init_script(f"crypto.getRandomValues = (numbers) => numbers.fill({seed} << 4);")
        if saves:
            stored = json.dumps({name: base64.b64encode(data).decode() for name, data in saves.items()})
            page.add_init_script(f"localStorage['shortfuse.saves'] ??= {json.dumps(stored)};")
        if before:
            page.add_init_script(before)
        self.open(query)

    def open(self, query=""):
        self.page.goto(self.url + query)
        self._await_start()

    def reload(self):
        self.page.reload()
        self._await_start()

    def pass_time(self, ms):
        self.page.evaluate("(ms) => clock.pass(ms)", ms)

    def settle(self):
        script = "([press, idle, pause]) => { clock.pass(press); clock.settle(idle); clock.pass(pause) }"
        self.page.evaluate(script, [PRESS_MS + GAP_MS, self.rests_ms, _TAPPING_MS])

    def middle_of(self, key):
        if key not in self._middles:
            box = self.page.locator(f"[data-key={key}]").bounding_box()
            self._middles[key] = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return self._middles[key]

    def tap(self, key):
        self.page.touchscreen.tap(*self.middle_of(key))

    def tap_with(self, simulator, name):
        """Tap the same spot of the picture on both, and expect the same picture."""
        self.page.touchscreen.tap(*simulator.tap_for(self.page.locator("#screen").bounding_box(), name))
        self.settle()
        assert self.shows(simulator), name

    def type(self, key):
        self.page.keyboard.press(KEYBOARD.get(key, key))

    def press(self, keys):
        for key in keys.split():
            self.type(key)
            self.settle()

    def set_hidden(self, hidden):
        """A headless tab is never hidden, so this tells the page what a browser would."""
        self.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def open_menu(self):
        self.page.click("#more")

    def close_menu(self):
        closed = "new Promise((done) => { menu.addEventListener('close', () => done()); menu.close() })"
        self.page.evaluate(closed)
        self.settle()

    def image(self):
        address = self.page.evaluate("document.getElementById('screen').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def follow(self, presses, press=None):
        """Make a patient player's presses, and expect the same pictures."""
        for count, (key, image) in enumerate(presses):
            (press or self.type)(key)
            self.settle()
            assert self._shows(image), f"after press {count}, {key}"

    def shows(self, simulator):
        return self._shows(simulator.image())

    def _shows(self, theirs):
        mine = self.image()
        return mine.size == theirs.size and not ImageChops.difference(mine, theirs).getbbox()

    def saves(self):
        stored = self.page.evaluate("JSON.parse(localStorage['shortfuse.saves'] ?? '{}')")
        return {name: base64.b64decode(text) for name, text in stored.items()}

    def notices(self):
        return self.page.locator("#notices").inner_text()

    def _await_start(self):
        self._middles = {}
        self.page.evaluate(
            """new Promise((done) => {
                const check = () => document.getElementById("loading") || done();
                new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
                check();
            })"""
        )
        if not self.is_live:
            self.settle()

    def _check_message(self, message):
        if message.type == "error" or "Traceback" in message.text:
            self.faults.append(message.text)

    def _check_request(self, request):
        if not request.url.startswith(self.url):
            self.faults.append(f"asked for {request.url}")


class Simulator(Finger):
    """The desktop's firmware, started as the page starts its own in a browser that asks for less motion."""

    is_still = True

    def __init__(self, folder, saves=None, board="waveshare-1.3", language="en"):
        whole.write_folder(folder, saves or {})
        super().__init__(folder, board, SEED, language)
        self.folder = folder
        self.settle()

    def step(self):
        self.console.store.settings["still"] = int(self.is_still)
        super().step()

    def fit(self, system):
        system.has_panel = False
        super().fit(system)

    def tap_for(self, box, name):
        """Tap a spot, and return where that is on a page whose picture lies in this box."""
        x, y = self.place_of(name)
        self.tap(name)
        self.settle()
        scale = box["width"] / self.rig.board.width
        return box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale

    def taps_of_a_move(self):
        """At Explosiv: a card, then a line twice."""
        names = self.above_footer()
        card, line = ([name for name in names if name[0] == kind][-1] for kind in ("card", "line"))
        return [card, line, line]

    def press_and_settle(self, keys):
        for key in keys.split():
            self.press(key)
            self.settle()
            self.pause_taps()

    def saves(self):
        self.console.store.flush()
        return saved_data.read_folder(self.folder)

    def position(self):
        return bytes(self.match.referee.history.game.state)


def app_of(site):
    """Return the files of a site from which `release` makes another."""
    return {name.partition("/")[2]: content for name, content in site.items() if name.startswith("app-")}


def saved_game(folder, game, seats=(PERSON, EASY)):
    """Return the files of a device on which Continue opens this game."""
    simulator = Simulator(folder)
    setup = Setup(game, bytes(seats), default_options(game), SEED)
    setup.first = 0
    simulator.start(setup)
    return simulator.saves()


class _Enough(Exception):
    pass


class _Recorder(Simulator):
    def __init__(self, folder, saves, moves, is_patient):
        self.presses = []
        self.shown = {}  # by how many words had been followed
        self._goal = None
        self._is_patient = self.is_still = is_patient
        super().__init__(folder, saves)
        self.press("a")
        self._goal = self.match.referee.history.count + moves

    def press(self, keys):
        for key in keys.split():
            super().press(key)
            if self._is_patient:
                self.settle()
                self.pause_taps()
                self.presses.append((key, self.image()))
            self._note()

    def wait(self, ms):
        super().wait(ms)
        if not self._is_patient:
            self._note()

    def _note(self):
        self.shown[len(self.keys)] = self.rig.panel.digest()
        if self._goal is not None and self.match.referee.history.count >= self._goal:
            raise _Enough


def played(folder, saves, game, moves, is_patient=True):
    """Continue a saved game on the simulator, by keys, for so many moves or to its end.

    A patient player lets all come to rest after each press, and notes it with its picture in `presses`.
    """
    recorder = _Recorder(folder, saves, moves, is_patient)
    with suppress(_Enough):
        importlib.import_module(f"support.{game}_keys").play_out(recorder, NORMAL)  # a level, or a seed
    return recorder
