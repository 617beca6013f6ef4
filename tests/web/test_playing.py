"""The browser plays as the simulator does. What to press and what to see come from the simulator."""

import base64
from pathlib import Path

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.engine.setup import EXPERT, PERSON
from shortfuse.tools.boards import board_json
from support.browser import DESKTOP, PHONE, SEED, played, saved_game

WHOLE_GAME = 100_000  # moves
REPLAY = """async ([source, saves, words, wiring, seed]) => {
    const { DataFolder } = await import("./data-folder.js");
    const python = await (await import("./runtime.js")).startRuntime();
    const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    new DataFolder(python.FS).replace(new Map(saves.map(([name, text]) => [name, bytes(text)])));
    python.FS.writeFile("/replay.py", source);
    const { follow } = python.pyimport("replay").Replay(wiring, seed);
    return words.map((word) => follow(word));
}"""


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("means", ["touch", "keyboard"])
def test_soak_a_game_shows_the_simulators_pixels_after_every_press(visit, tmp_path, game, means, full):
    saves = saved_game(tmp_path / "first", game)
    simulator = played(tmp_path / "second", saves, game, WHOLE_GAME if full else 8)
    tab = visit(saves=saves, device=PHONE if means == "touch" else DESKTOP)
    tab.follow(simulator.presses, tab.tap if means == "touch" else tab.type)
    assert len(simulator.presses) > 3


@pytest.mark.parametrize("game", GAMES)
def test_soak_experts_choices_and_moving_pictures_are_the_simulators(browser, host, tmp_path, game, full):
    """Presses come in the middle of animations, thinking and timers, at the same instants on both."""
    saves = saved_game(tmp_path / "first", game, (PERSON, EXPERT))
    moves = WHOLE_GAME if full else 40 if game == "boom" else 10
    simulator = played(tmp_path / "second", saves, game, moves, is_patient=False)
    with browser.new_page() as page:
        page.goto(f"{host.url}{next(host.folder.glob('app-*')).name}/licences.txt")
        source = Path(__file__).with_name("replay.py").read_text()
        files = [(name, base64.b64encode(content).decode()) for name, content in saves.items()]
        wiring = board_json(simulator.rig.board).decode()
        digests = page.evaluate(REPLAY, [source, files, simulator.keys, wiring, SEED])
    assert {count: digests[count - 1] for count in simulator.shown} == simulator.shown
    assert len(set(digests)) > 5


def test_a_crash_shows_the_firmwares_own_screen_and_the_game_starts_again(visit):
    tab = visit()
    title = tab.image()
    # MicroPython's file system loses the firmware's screens for a moment.
    tab.page.evaluate("Module.FS.rename('/shortfuse/firmware/screens', '/away')")
    tab.press("a")
    assert "ImportError" in tab.saves()["crash.txt"].decode()
    assert tab.image() != title
    tab.faults.clear()
    tab.page.evaluate("Module.FS.rename('/away', '/shortfuse/firmware/screens')")
    tab.press("a")
    assert tab.image() == title
