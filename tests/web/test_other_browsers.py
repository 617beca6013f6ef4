"""A short run in Firefox and in WebKit, on the real clock: start, play by touch, reload, offline."""

import base64
import io
import json
import shutil
import time

import pytest
from PIL import Image, ImageChops

from shortfuse.engine.setup import PERSON
from support import other_browsers
from support.browser import Simulator, saved_game

PICTURE = "document.getElementById('screen')"


def wait_until(is_so, what):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline, what
        time.sleep(0.1)


def wait_for_picture(browser, simulator):
    def shows():
        address = browser.evaluate(f"{PICTURE}.toDataURL()")
        image = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")
        return image.size == (240, 240) and not ImageChops.difference(image, simulator.image()).getbbox()

    wait_until(shows, f"the page never showed the {simulator.screen_name} screen")


def tap(browser, simulator, name):
    """Tap the same spot on both, and expect the same picture."""
    browser.tap(*simulator.tap_for(browser.evaluate(f"{PICTURE}.getBoundingClientRect().toJSON()"), name))
    wait_for_picture(browser, simulator)


@pytest.mark.parametrize("start", [other_browsers.firefox, other_browsers.webkit])
def test_it_starts_plays_by_touch_resumes_and_works_offline(start, own_host, tmp_path):
    still = Simulator(tmp_path / "still", saved_game(tmp_path / "first", "explosiv", (PERSON, PERSON)))
    still.console.store.settings_due = True  # as the title would never hold still for these browsers
    saves = still.saves()
    stored = json.dumps({name: base64.b64encode(content).decode() for name, content in saves.items()})
    simulator = Simulator(tmp_path / "second", saves)
    (tmp_path / "home").mkdir()
    with start(tmp_path / "home") as browser:

        def resume(simulator):
            browser.open(own_host.url)
            wait_for_picture(browser, simulator)
            tap(browser, simulator, simulator.screen.cursor)

        browser.open(f"{own_host.url}pico/sprig/wiring.svg")
        browser.evaluate(f"localStorage['shortfuse.saves'] = {json.dumps(stored)}")
        resume(simulator)
        for name in simulator.taps_of_a_move():
            tap(browser, simulator, name)
        assert simulator.match.referee.history.count == 1
        is_kept = "Boolean(document.querySelector('[data-word=offlineReady]'))"
        wait_until(lambda: browser.evaluate(is_kept) is True, "it was never kept for offline")
        shutil.rmtree(own_host.folder)
        resume(Simulator(tmp_path / "third", simulator.saves()))
