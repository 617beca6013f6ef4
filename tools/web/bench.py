"""Measures the site in headless Chromium, at a phone's size: `make bench-web`."""

import base64
import gzip
import json
import statistics
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from ...engine import games
from ...engine.setup import EASY, EXPERT, PERSON, Setup
from ..files import saved_data
from ..gallery.pilot import Pilot
from . import chromium
from .server import Server
from .site import site_files, write_site

_LOADS = 5
_CURSOR_PRESSES = 30
_SCREEN_CHANGES = 10
_EXPERTS_PLAY_MS = 30_000


class Tab:
    def __init__(self, browser: Browser, address: str, saves: dict[str, bytes]) -> None:
        self.page = browser.new_page(
            viewport={"width": 390, "height": 664}, device_scale_factor=3, service_workers="block"
        )
        self._devtools = self.page.context.new_cdp_session(self.page)
        self._devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        stored = json.dumps({name: base64.b64encode(content).decode() for name, content in saves.items()})
        self.page.add_init_script(f"localStorage['shortfuse.saves'] = {json.dumps(stored)}")
        self.page.goto(address)
        self.wait_for("stopwatch.titleAt")

    def read(self, name: str) -> Any:
        return self.page.evaluate(f"stopwatch.{name}")

    def wait_for(self, condition: str) -> None:
        while not self.page.evaluate(condition):
            self.page.wait_for_timeout(100)

    def processor_ms(self) -> float:
        """Return how long the page's thread has worked, which a busy machine does not stretch."""
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    def continue_game(self, hurry_ms: int) -> None:
        self.page.evaluate("(ms) => { stopwatch.hurryMs = ms }", hurry_ms)
        self.page.keyboard.press("a")
        self.wait_for("stopwatch.hurryMs <= 0")

    def time_presses(self, keys: Sequence[str]) -> str:
        self.page.keyboard.press("Shift")  # starts the sound, as any first key does
        self.page.evaluate("stopwatch.presses.length = 0")
        start = self.processor_ms()
        for key in keys:
            self.page.keyboard.press(key, delay=30)
            self.page.wait_for_timeout(90)
        each = (self.processor_ms() - start) / len(keys)
        return f"{_spread(self.read('presses'))}; all the work of a press: {each:.1f} ms of processor"


def main() -> None:
    if not chromium.find():
        sys.exit(f"The benchmark needs a browser: {chromium.HOW_TO_GET}.")
    files = site_files()
    played = [content for name, content in files.items() if not name.startswith("pico/")]
    size = sum(len(gzip.compress(content)) for content in played)
    print(f"download, with all that is kept for offline: {size:,} B gzipped")
    with _served(files) as address, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        print(f"Chromium {browser.version}")
        _measure_loading(browser, address)
        for game in games.GAMES:
            _measure_presses(browser, address, game)
        for game in games.GAMES:
            for players in (2, 4):
                _measure_experts(browser, address, game, players)


def _measure_loading(browser: Browser, address: str) -> None:
    times, work = [], []
    for _ in range(_LOADS):
        tab = Tab(browser, address, {})
        times.append(tab.read("titleAt"))
        work.append(tab.processor_ms())
        tab.page.close()
    print(f"first load to the title: {_spread(times)}; {statistics.median(work):.0f} ms of processor")


def _measure_presses(browser: Browser, address: str, game: str) -> None:
    tab = Tab(browser, address, _saved_game(game, (PERSON, EASY)))
    tab.continue_game(10_000)
    print(f"{game}, cursor press to picture: {tab.time_presses(['ArrowRight'] * _CURSOR_PRESSES)}")
    print(f"{game}, press to a new screen: {tab.time_presses(['x', 'b'] * (_SCREEN_CHANGES // 2))}")
    tab.page.close()


def _measure_experts(browser: Browser, address: str, game: str, players: int) -> None:
    tab = Tab(browser, address, _saved_game(game, (EXPERT,) * players))
    tab.continue_game(_EXPERTS_PLAY_MS)
    print(
        f"{game}, {players} Experts: slowest move {tab.read('longestSpell'):.0f} ms; "
        f"the page stood still for at most {tab.read('longestSlice'):.0f} ms"
    )
    tab.page.close()


def _saved_game(game: str, seats: Sequence[int]) -> dict[str, bytes]:
    setup = Setup(game, bytes(seats), games.default_options(game), 1)
    setup.first = 0
    with tempfile.TemporaryDirectory() as folder:
        pilot = Pilot(Path(folder))
        pilot.start(setup)
        pilot.console.suspend()
        return saved_data.read_folder(Path(folder))


@contextmanager
def _served(files: dict[str, bytes]) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        write_site(files, Path(folder))
        with Server(Path(folder), 0).in_background() as server:
            yield server.address


def _spread(times: Sequence[float]) -> str:
    return f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms of {len(times)}"


if __name__ == "__main__":
    main()
