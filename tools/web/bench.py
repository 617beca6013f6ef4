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
_CURSOR_PRESSES = ("ArrowRight",) * 30
_SCREEN_CHANGES = ("x", "b") * 5  # to the pause menu and back
_EXPERTS_PLAY_MS = 30_000


class Trace:
    """The marks that stopwatch.js leaves, on the clock and in the processor time of the page's thread."""

    def __init__(self) -> None:
        self._marks: list[dict[str, Any]] = []

    @contextmanager
    def recording(self, browser: Browser) -> Iterator["Trace"]:
        browser.start_tracing(categories=["devtools.timeline"])
        yield self
        events = json.loads(browser.stop_tracing())["traceEvents"]
        self._marks = sorted(
            (each for each in events if each["name"] == "TimeStamp"), key=lambda each: each["ts"]
        )

    def between(self, start: str, end: str) -> str:
        """Describe the times from each first `start` to the next `end`."""
        clock, processor = [], []
        began = None
        for mark in self._marks:
            name, late = mark["args"]["data"]["message"].split()
            if name == start and not began:
                began = (mark["ts"] / 1000 - float(late), mark["tts"] / 1000)
            elif name == end and began:
                clock.append(mark["ts"] / 1000 - began[0])
                processor.append(mark["tts"] / 1000 - began[1])
                began = None
        figures = (figure(times) for times in (clock, processor) for figure in (statistics.median, max))
        return "".join(f"{figure:9.1f}" for figure in figures) + f"{len(clock):7}"


class Tab:
    def __init__(self, browser: Browser, address: str, saves: dict[str, bytes]) -> None:
        self.page = browser.new_page(
            viewport={"width": 390, "height": 664}, device_scale_factor=3, service_workers="block"
        )
        self.page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        stored = json.dumps({name: base64.b64encode(content).decode() for name, content in saves.items()})
        self.page.add_init_script(f"localStorage['shortfuse.saves'] = {json.dumps(stored)}")
        self.page.goto(address)
        self._wait_for("stopwatch.hasTitle")

    def continue_game(self, hurry_ms: int) -> None:
        self.page.evaluate("(ms) => { stopwatch.hurryMs = ms }", hurry_ms)
        self.page.keyboard.press("a")
        self._wait_for("stopwatch.hurryMs <= 0")

    def press(self, keys: Sequence[str]) -> None:
        for key in keys:
            self.page.keyboard.press(key, delay=30)
            self.page.wait_for_timeout(90)

    def _wait_for(self, condition: str) -> None:
        while not self.page.evaluate(condition):
            self.page.wait_for_timeout(100)


def main() -> None:
    if not chromium.find():
        sys.exit(f"The benchmark needs a browser: {chromium.HOW_TO_GET}.")
    files = site_files()
    played = [content for name, content in files.items() if not name.startswith("pico/")]
    size = sum(len(gzip.compress(content)) for content in played)
    print(f"download, with all that is kept for offline: {size:,} B gzipped")
    with _served(files) as address, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        _print_row(f"Chromium {browser.version}, in ms", f"{'clock':>18}{'processor':>18}")
        _print_row("", f"{'median':>9}{'worst':>9}" * 2 + f"{'count':>7}")
        _measure_loading(browser, address)
        for game in games.GAMES:
            _measure_presses(browser, address, game)
        for game in games.GAMES:
            for players in (2, 4):
                _measure_experts(browser, address, game, players)


def _measure_loading(browser: Browser, address: str) -> None:
    with Trace().recording(browser) as trace:
        for _ in range(_LOADS):
            Tab(browser, address, {}).page.close()
    _print_row("first load to the title", trace.between("navigation", "title"))


def _measure_presses(browser: Browser, address: str, game: str) -> None:
    tab = Tab(browser, address, _saved_game(game, (PERSON, EASY)))
    tab.continue_game(10_000)
    for what, keys in (
        ("cursor press to picture", _CURSOR_PRESSES),
        ("press to a new screen", _SCREEN_CHANGES),
    ):
        with Trace().recording(browser) as trace:
            tab.press(keys)
        _print_row(f"{game}: {what}", trace.between("press", "picture"))
    tab.page.close()


def _measure_experts(browser: Browser, address: str, game: str, players: int) -> None:
    tab = Tab(browser, address, _saved_game(game, (EXPERT,) * players))
    with Trace().recording(browser) as trace:
        tab.continue_game(_EXPERTS_PLAY_MS)
    # The longest spell of work with no rest in it is the slowest move.
    _print_row(f"{game}, {players} Experts: spell of work", trace.between("work", "rest"))
    _print_row(f"{game}, {players} Experts: page held up", trace.between("work", "breath"))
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


def _print_row(what: str, figures: str) -> None:
    print(f"{what:40}{figures}", flush=True)


if __name__ == "__main__":
    main()
