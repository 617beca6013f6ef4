"""`shortfuse play`, as it is typed, with the real firmware."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from shortfuse.engine.setup import PERSON
from shortfuse.hw.buttons import Buttons
from shortfuse.tools import cli
from shortfuse.tools.assets import language_codes
from shortfuse.tools.boards import BOARD_NAMES, load_board
from shortfuse.tools.compiling import tree
from shortfuse.tools.files import data_folder
from shortfuse.tools.records import read_record, write_record
from support.saves import boot, files_in

FINISHED = Path(__file__).parents[1] / "records" / "explosiv-two-players.txt"
# Play, the first game, no lesson, and the set-up that is offered.
NEW_GAME = "a wait 200 a wait 200 b wait 200 a wait 300"
CONTINUE = "a wait 2000"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(data_folder, "default_folder", lambda: tmp_path / "usual")


def play(keys, *flags):
    """Run a script without a window, and return the last picture."""
    Path("keys.txt").write_text(keys)
    assert cli.main(["play", "--headless", "--keys", "keys.txt", "--screenshot", "last.png", *flags]) == 0
    with Image.open("last.png") as image:
        return image.convert("RGB")


def start(*arguments, **environment):
    blind = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
    command = [sys.executable, "-m", "shortfuse.tools", "play", *arguments]
    return subprocess.Popen(command, env=blind | environment, text=True, stderr=subprocess.PIPE)


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_each_board_shows_a_picture_of_its_size_and_nothing_troubles_its_panel(name, capsys):
    board = load_board(name)
    image = play("down a", "--board", name, "--lang", "en")
    assert image.size == (board.width, board.height)
    assert 2 < len(image.getcolors()) <= 16
    assert capsys.readouterr() == ("", "")


def test_a_home_made_board_plays_like_the_known_one_that_it_copies():
    Path("mine.toml").write_bytes((tree.source_folder("hw") / "presets" / "pico-display.toml").read_bytes())
    assert play("a", "--board", "mine.toml") == play("a", "--board", "pico-display")


def test_a_seed_repeats_a_run_and_without_one_each_run_deals_anew():
    def dealt(folder, *flags):
        play(NEW_GAME, "--lang", "en", "--data", folder, *flags)
        store = boot(folder)
        return store.saves.resume(store.saves.in_progress()[0]).setup.seed

    assert dealt("a", "--seed", "7") == dealt("b", "--seed", "7")
    assert len({dealt("c", "--seed", "7"), dealt("d", "--seed", "8"), dealt("e"), dealt("f")}) == 4


def test_lang_skips_the_question_and_each_language_looks_different():
    pictures = [play("", "--lang", code.upper()) for code in language_codes()] + [play("")]
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)
    assert play("a") == pictures[0]


def test_a_script_keeps_nothing_unless_it_is_given_a_folder():
    play(NEW_GAME, "--lang", "en")
    assert sorted(os.listdir()) == ["keys.txt", "last.png"]
    play(NEW_GAME, "--lang", "en", "--data", "deep/down")
    assert boot("deep/down").saves.in_progress() == ["explosiv-solo-1"]


def test_a_record_is_carried_on_saved_and_exported(capsys):
    record = read_record(FINISHED)
    Path("half.txt").write_text(write_record(record.setup, record.moves[:4], ["seats: person person"]))
    play(CONTINUE + " a wait 200 a wait 3000", "--lang", "en", "--record", "half.txt", "--data", "data")
    assert cli.main(["export", "--data", "data", "out"]) == 0
    exported = read_record(capsys.readouterr().out.strip())
    assert (exported.moves[:4], len(exported.moves)) == (record.moves[:4], 5)
    assert boot("data").saves.resume("explosiv").setup.seats == bytes((PERSON, PERSON))


def test_the_film_lasts_as_long_as_the_run_and_ends_on_the_screenshot():
    last = play("wait 1000 down wait 1000 a wait 1500", "--lang", "en", "--gif", "films/run.gif")
    with Image.open("films/run.gif") as film:
        lengths = [film.seek(frame) or film.info["duration"] for frame in range(film.n_frames)]
        assert film.convert("RGB").tobytes() == last.tobytes()
    assert len(lengths) >= 3
    assert sum(lengths) == pytest.approx(4000, abs=100)


def test_a_key_that_the_board_lacks_is_pointed_out(capsys):
    play("x", "--board", "pico-gameboy")
    assert "pico-gameboy has no key x" in capsys.readouterr().err


def test_a_crash_is_an_error_and_its_screen_is_still_saved(monkeypatch, capsys):
    poll = Buttons.poll

    def fail_once(_):
        monkeypatch.setattr(Buttons, "poll", poll)
        raise ZeroDivisionError("on purpose")

    monkeypatch.setattr(Buttons, "poll", fail_once)
    assert cli.main(["play", "--headless", "--screenshot", "last.png"]) == 1
    assert "ZeroDivisionError: on purpose" in capsys.readouterr().err
    assert Path("last.png").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--board pico", "unknown board 'pico'"),
        ("--seed x", "a seed is a whole number"),
        ("--keys missing.txt", "missing.txt: there is no such file"),
        ("--keys wrong.txt", "wrong.txt, line 2: 'jump' is not one of"),
        ("--record wrong.txt", "wrong.txt"),
        ("--data wrong.txt", "wrong.txt is a file"),
        ("--screenshot .", "it is a folder"),
        ("--gif wrong.txt/film.gif", "cannot save a picture as wrong.txt"),
        ("--keys wrong.txt --gif wrong.txt", "wrong.txt"),
        ("--screenshot wrong.txt", "must end in .png"),
    ],
)
def test_a_wrong_argument_is_named_and_harms_nothing(flags, message, capsys):
    Path("wrong.txt").write_text("a\njump")
    assert cli.main(["play", "--headless", *flags.split()]) == 1
    assert message in capsys.readouterr().err
    assert files_in(Path()) == {"wrong.txt": b"a\njump"}


@pytest.mark.parametrize("flags", ["--scale 0", "--scale 9", "--lang xx"])
def test_a_value_that_is_not_offered_is_refused(flags, capsys):
    with pytest.raises(SystemExit):
        cli.main(["play", *flags.split()])
    assert "choose from" in capsys.readouterr().err


def test_with_no_display_it_says_so_in_one_line_and_points_to_headless():
    process = start("--data", "data", SDL_VIDEODRIVER="x11")
    (line,) = process.communicate(timeout=60)[1].splitlines()
    assert "there is no display" in line and "--headless" in line
    assert process.returncode == 1
    assert not Path("data").exists()


def test_a_second_simulator_leaves_the_first_ones_folder_alone(capsys):
    play(NEW_GAME, "--lang", "en", "--data", "data")
    before = files_in(Path("data"))
    with data_folder.locked(Path("data")):
        assert cli.main(["play", "--headless", "--data", "data", "--record", str(FINISHED)]) == 1
    assert "another Short Fuse is using data" in capsys.readouterr().err
    assert files_in(Path("data")) == before


def test_the_window_has_its_scale_uses_the_usual_folder_and_saves_pictures_when_closed(monkeypatch):
    import pygame

    from shortfuse.sim.window import Window

    update, sizes = Window.update, set()

    def close_once_saved(window):
        sizes.add(window.case.screen.size)
        if Path("usual/settings.dat").exists():
            pygame.event.post(pygame.event.Event(pygame.QUIT))
        return update(window)

    monkeypatch.setattr(Window, "update", close_once_saved)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    Path("keys.txt").write_text("a")
    assert (
        cli.main(["play", "--scale", "3", "--keys", "keys.txt", "--screenshot", "a.png", "--gif", "a.gif"])
        == 0
    )
    assert sizes == {(720, 720)}
    assert boot("usual").settings["language"] == "en"
    for name in ("a.png", "a.gif"):
        with Image.open(name) as image:
            assert image.size == (240, 240)
