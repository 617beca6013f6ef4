"""The browser plays as the simulator does. What to press and what to see come from the simulator."""

import base64
from pathlib import Path

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.engine.setup import EXPERT, PERSON
from shortfuse.tools.boards import board_json
from support.browser import DESKTOP, PHONE, SEED, Simulator, played, saved_game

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


def test_with_the_keys_put_away_the_picture_fills_the_width_and_takes_taps(visit, tmp_path):
    saves = saved_game(tmp_path / "first", "explosiv")
    tab, simulator = visit(saves=saves, device_scale_factor=2), Simulator(tmp_path / "second", saves)
    tab.page.tap("#hide-keys")
    tab.reload()
    assert tab.page.locator("[data-key=a]").is_hidden()
    assert tab.page.locator("#screen").bounding_box()["width"] == PHONE["viewport"]["width"]
    tab.tap_with(simulator, simulator.screen.cursor)
    for name in simulator.taps_of_a_move():
        tab.tap_with(simulator, name)
    assert simulator.match.referee.history.count >= 2


def test_a_keyboard_types_a_deals_number_and_letters_do_not_work_the_keys(visit, tmp_path):
    tab, simulator = visit("?game=explosiv&deal=1", device=DESKTOP), Simulator(tmp_path)
    simulator.go("setup", "explosiv", 1, bytes((0, 2, 2)))
    simulator.keys.clear()
    simulator.choose("setup.deal")
    tab.press(" ".join(simulator.keys))
    for character in "4ab2":
        tab.page.keyboard.type(character)
        simulator.touch(character)
    tab.settle()
    assert simulator.screen.text == b"42" and tab.shows(simulator)


def test_a_lessons_card_outlasts_the_menu_and_a_hidden_tab(visit, tmp_path):
    tab, simulator = visit("?game=explosiv", device=DESKTOP), Simulator(tmp_path)
    simulator.go("game_menu", "explosiv")
    simulator.keys.clear()
    simulator.choose("setup.lesson")
    tab.press(" ".join(simulator.keys))
    simulator.settle()
    assert simulator.screen.is_card and tab.shows(simulator)
    tab.open_menu()
    tab.close_menu()
    tab.set_hidden(True)
    tab.set_hidden(False)
    tab.settle()
    assert tab.shows(simulator)
