"""Real MicroPython imports from the one file of code."""

import pytest

from shortfuse.engine import games
from shortfuse.tools.boards import load_board
from shortfuse.tools.errors import UserError
from shortfuse.tools.images import code_file, image
from support.stand_in_board import in_code_file, tiny_game

TEXT = b"the same few words, again and again " * 30


def boot_with(pico, game, others=None):
    pico.format(image.with_launcher(load_board("waveshare-1.3"), game) | (others or {}))
    return pico.boot()


@pytest.mark.parametrize("room", [2**20, 0], ids=["raw", "deflated"])
def test_the_game_plays_from_it(pico, tmp_path, room):
    game = in_code_file(tiny_game(1, tmp_path, f"print(len({TEXT!r}))"), room)
    assert (TEXT in game[image.CODE]) == bool(room)
    assert boot_with(pico, game).split() == [str(len(TEXT)), "playing", "1", "1", "1"]


@pytest.mark.parametrize("name", ["hw.syste", "hw.metsys", "system", "hw.system.more"])
def test_a_module_that_is_not_there_is_not_found(pico, tmp_path, name):
    game = in_code_file(tiny_game(1, tmp_path, f"import shortfuse.{name}"))
    assert "ImportError: no module named" in boot_with(pico, game)


def test_an_added_game_keeps_its_own_files(pico, tmp_path, monkeypatch):
    monkeypatch.setattr(games, "GAMES", (*games.GAMES, "helper1"))
    game = in_code_file(tiny_game(1, tmp_path))
    assert "shortfuse/firmware/helper1/__init__.mpy" in game
    assert "playing 1 1 1" in boot_with(pico, game)


def test_the_game_starts_again_without_a_reset(pico, tmp_path):
    assert "playing" in boot_with(
        pico, in_code_file(tiny_game(1, tmp_path)), {"boot.py": b"import shortfuse"}
    )


def test_damaged_code_leads_to_the_rescue_screen(pico, tmp_path):
    game = in_code_file(tiny_game(1, tmp_path))
    assert "flash again" in boot_with(pico, game | {image.CODE: game[image.CODE][:50]})
    assert pico.panel(load_board("waveshare-1.3")).visible


def test_what_nobody_waits_for_is_deflated_first():
    modules = {"shortfuse.firmware.console": b"1" + TEXT * 2, "shortfuse.firmware.crash": b"2" + TEXT}
    entries = {name: code_file.Entry(code) for name, code in modules.items()}
    packed = code_file.pack(entries, len(code_file.pack(entries, 2**20)) - 1)
    assert [content in packed for content in modules.values()] == [True, False]


def test_two_names_that_a_board_could_not_tell_apart_are_refused():
    entries = dict.fromkeys(("shortfuse.plumless", "shortfuse.buckeroo"), code_file.Entry(b""))  # one CRC-32
    with pytest.raises(UserError, match=r"could not tell the module .*plumless from another"):
        code_file.pack(entries, 2**20)
