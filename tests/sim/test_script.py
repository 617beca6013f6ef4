"""Scripts of presses and waits, and the pictures and films that come of them."""

import re
from pathlib import Path

import pytest
from PIL import Image, ImageSequence
from unix.hw_script import Painter, outcome

from shortfuse.hw.intents import BACK, CONFIRM, DOWN, HINT, MENU, NEXT, PREVIOUS, UP
from shortfuse.sim.recorder import Film, photograph
from shortfuse.sim.script import Fingers, ScriptError, parse_script, run_script
from shortfuse.tools.boards import board_json, load_board
from shortfuse.tools.gallery.pilot import Pilot
from support.wired import rig_for

EVERY_KEY = "up down left right a b x y press\nhold b wait 500"


def run(text, board="waveshare-1.3"):
    rig, painter = rig_for(board), Painter()
    run_script(rig, painter.main, parse_script(text))
    return rig, painter


@pytest.mark.parametrize(
    "typed",
    [
        "a\nhold b\nwait 500\ndown\n",
        "  A\tHOLD B   Wait 500 Down",
        "a, hold b, wait 500; down,",
        "a,hold b,wait 500,down",
        "a # confirm\n\n# a pause\nhold\nb wait\n0500 down",
        "a hold b 800 wait 500ms down",
        "a hold b wait 500 ms down",
    ],
)
def test_a_script_as_people_type_it_reads_like_a_clean_one(typed):
    assert parse_script(typed) == [("a", 40), ("b", 800), ("", 500), ("down", 40)]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("a\n\njump", "line 3: 'jump' is not one of up down"),
        ("wait", "line 1: `wait` takes whole milliseconds"),
        ("wait a", "not 'a'"),
        ("wait -5", "not '-5'"),
        ("wait 1.5", "not '1.5'"),
        ("wait 2s", "not '2s'"),
        ("wait 1,500", "not '1,500'"),
        ("wait 1 500", "'500' is not one of"),
        ("wait ²", "takes whole milliseconds"),
        ("wait " + "9" * 5000, "from 0 to 3600000"),
        ("hold", "`hold` needs a key"),
        ("hold 500", "`hold` needs a key"),
        ("hold a 5", "from 20 to"),
        ("press a", "write just `a`"),
        ("wait 3600000\n" * 25, "line 25: by here the script lasts more than 24 hours"),
    ],
    ids=lambda text: text[:16],
)
def test_a_mistake_is_named_with_its_line(typed, message):
    with pytest.raises(ScriptError, match=re.escape(message)):
        parse_script(typed)


@pytest.mark.parametrize(
    ("board", "intents"),
    [
        ("waveshare-1.3", [UP, DOWN, PREVIOUS, NEXT, CONFIRM, BACK, MENU, HINT, CONFIRM]),
        ("pico-gameboy", [UP, DOWN, PREVIOUS, NEXT, CONFIRM, BACK, CONFIRM]),
        ("pico-display", [PREVIOUS, NEXT, PREVIOUS, NEXT, CONFIRM, BACK, PREVIOUS, NEXT, CONFIRM]),
    ],
)
def test_one_script_works_every_board(board, intents):
    assert run(EVERY_KEY, board)[1].intents == [*intents, BACK, MENU]


def test_presses_and_waits_take_their_time_on_the_virtual_clock():
    rig, painter = run("a a wait 3600000 a")
    start = painter.times[0]
    assert [time - start for time in painter.times] == [0, 100, 3_600_200]
    assert rig.clock.ms - start == pytest.approx(3_600_600, abs=1)


def test_the_unix_port_runs_a_script_to_the_same_millisecond_and_pixel(micropython, tmp_path):
    board, text = load_board("waveshare-1.14"), EVERY_KEY + " hold left # and repeats\nA,b"
    (tmp_path / "board.json").write_bytes(board_json(board))
    (tmp_path / "keys.txt").write_text(text)
    arguments = (tmp_path / "board.json", tmp_path / "keys.txt")
    printed = micropython("hw_script.py", *arguments, folders=("engine", "hw", "sim"))
    assert printed.strip() == outcome(board, text)


def test_a_dark_panel_is_photographed_black():
    rig, _ = run("a")
    assert photograph(rig.panel) == rig.panel.image()
    rig.system.display.sleep()
    assert photograph(rig.panel).getcolors() == [(240 * 240, (0, 0, 0))]


def test_a_film_holds_each_picture_exactly_for_as_long_as_it_was_shown(tmp_path):
    rig, pictures = rig_for("pico-display"), []
    film = Film(rig.panel)

    def watch():
        film.capture(rig.clock.ms)
        if pictures[-1:] != [rig.panel.image().tobytes()]:
            pictures.append(rig.panel.image().tobytes())

    run_script(rig, Painter().main, parse_script("wait 200 a wait 400 b wait 700000 x"), watch)
    (tmp_path / "film.gif").write_bytes(film.finish(rig.clock.ms))
    with Image.open(tmp_path / "film.gif") as gif:
        frames = [
            (each.convert("RGB").tobytes(), each.info["duration"]) for each in ImageSequence.Iterator(gif)
        ]
    # GIF cannot show a frame for more than 655 seconds, so the third comes twice.
    assert [picture for picture, _ in frames] == [pictures[index] for index in (0, 1, 2, 2, 3)]
    assert [length for _, length in frames] == [200, 500, 655_350, 44_750, 1000]


def test_the_manuals_script_starts_a_game_and_opens_the_menu(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "simulator.md").read_text("utf-8")
    pilot = Pilot(tmp_path, seed=7)
    fingers = Fingers(pilot.rig, parse_script(manual.split("```")[1]))
    while fingers.advance():
        pilot.step()
    assert (pilot.match.referee.history.setup.game, pilot.screen_name) == ("explosiv", "pause")
