"""Works the real firmware on a simulated board, by its keys, and can see which screen is up."""

import importlib
from pathlib import Path
from typing import Any

from PIL.Image import Image

from ...engine.setup import Setup
from ...firmware import routes
from ...hw.buttons import Buttons
from ...hw.display import Display
from ...sim.rig import Rig
from ..assets import assets_folder
from ..boards import load_board

#: One board of each panel size. The second and the third have only four buttons.
PANELS = ("waveshare-1.3", "pico-display", "pico-display-2", "sprig")
_GLANCE_MS = 50
_LONGER_THAN_A_TAP_MS = 700


class Pilot:
    """Only the latest one made can be used: they share the stand-in `machine`."""

    def __init__(
        self,
        data: Path,
        board: str = "waveshare-1.3",
        seed: int = 0,
        language: str | None = "en",
        start_ticks: int = 0,
    ) -> None:
        self.rig = Rig(load_board(board), data, assets_folder(), seed, language, start_ticks)
        system = self.rig.system
        system.rest = self._rest
        self.fit(system)
        display = Display(system)
        self.console: Any = importlib.import_module("shortfuse.firmware.console").Console(
            system, display, Buttons(system)
        )
        #: All that was pressed and waited, in the words of a keys file.
        self.keys: list[str] = []
        self.wait(200)

    def fit(self, system: Any) -> None:
        """Add to the board what a host would, before the firmware starts."""

    @property
    def screen(self) -> Any:
        return self.console.screens[-1]

    @property
    def screen_name(self) -> str:
        """The name of its module, or on a stage that of its mode."""
        return str(type(getattr(self.screen, "mode", self.screen)).__module__.rpartition(".")[2])

    @property
    def match(self) -> Any:
        return self.console.screens[0]

    def skip_unseen_frames(self) -> None:
        """Draw only when `image` is asked for, which makes a tour several times as quick."""
        self.console.canvas.flush = lambda screen: False

    def image(self) -> Image:
        canvas = self.console.canvas
        if "flush" in vars(canvas) and not self.console.is_changing_screens:
            type(canvas).flush(canvas, self.console.shown())
        return self.rig.panel.image()

    def step(self) -> None:
        self.console.step()

    def press(self, keys: str) -> None:
        """Tap keys in turn, such as "down down a"."""
        for key in keys.split():
            self.keys.append(key)
            self.rig.press(key)
            self.rig.run(self.step)

    def hold(self, key: str) -> None:
        self.keys.append(f"hold {key}")
        self.rig.hold(key)
        self.rig.run(self.step)

    def wait(self, ms: int) -> None:
        self.keys.append(f"wait {ms}")
        self.rig.wait(ms)
        self.rig.run(self.step)

    def settle(self, most_ms: int = 600_000) -> None:
        """Wait until nothing more happens without a press."""
        for _ in range(most_ms // _GLANCE_MS):
            if not self.console.busy:
                return
            self.wait(_GLANCE_MS)
        raise TimeoutError(f"the {self.screen_name} screen never came to rest")

    def point_at(self, key: str, nth: int = 0) -> Any:
        """Move a menu's cursor to the item with this phrase, and return the item."""
        index = [at for at, item in enumerate(self.screen.items) if item.key == key][nth]
        self.press("down " * (index - self.screen.cursor) + "up " * (self.screen.cursor - index))
        return self.screen.items[index]

    def choose(self, key: str, nth: int = 0) -> None:
        self.point_at(key, nth)
        self.press("a")

    def choose_button(self, key: str) -> None:
        """Choose among the standings' buttons."""
        self.press(
            "right " * ((self.screen.choices.index(key) - self.screen.cursor) % len(self.screen.choices))
        )
        self.pause_taps()
        self.press("a")

    def go(self, screen: str, *arguments: Any) -> None:
        """Take a short cut past the menus: `go("setup", game)` is `routes.to_setup(console, game)`."""
        self.console.guard.release()
        getattr(routes, f"to_{screen}")(self.console, *arguments)
        self.wait(1)

    def start(self, setup: Setup, moves: bytes = b"", **tags: object) -> None:
        """Take a short cut into a game, with these moves made already."""
        self.console.guard.release()
        routes.to_new_match(self.console, setup, "", tags, moves)
        self.step()
        self.wait(1)

    def type_in(self, text: str) -> None:
        """Type on the keyboard that is up by the fewest steps left or right, and finish."""
        keyboard = self.screen
        for key in [*(keyboard.keys.index(ord(letter)) for letter in text), len(keyboard.keys)]:
            typed = keyboard.text
            while keyboard.text == typed and self.screen is keyboard:
                stops = keyboard.stops()
                here, there = (
                    max(at for at, first in enumerate(stops) if first <= k) for k in (keyboard.cursor, key)
                )
                on, back = (there - here) % len(stops), (here - there) % len(stops)
                self.press(("right " * on if on <= back else "left " * back) + "a")

    def agree(self) -> None:
        """Say yes to a question."""
        self.press("right a")

    def pass_curtain(self) -> None:
        """Show the next person's cards, if the curtain hides them."""
        if self.screen_name == "curtain":
            self.pause_taps()
            self.press("a")

    def pause_taps(self) -> None:
        """Wait until the next A is taken as a choice, and not as one more tap to skip something."""
        self.wait(_LONGER_THAN_A_TAP_MS)

    def _rest(self, ms: int) -> None:
        """Rest no longer than the current press or wait lasts, so that the next comes on time."""
        rig = self.rig
        left = (rig.free_at_us - rig.clock.us + 999) // 1000
        rig.system.rest_virtually(min(ms, left) if rig.pending else ms)
