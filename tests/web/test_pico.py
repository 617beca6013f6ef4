"""The page's ways to a Pico: its buttons over Web Serial, and its command with the real mpremote."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from shortfuse.tools.boards import DEFAULT_BOARD, load_board
from shortfuse.tools.compiling import unix_port
from shortfuse.tools.files import save_archive
from shortfuse.tools.files.whole import write_folder
from shortfuse.tools.images import image
from shortfuse.tools.web.pico_files import board_files
from support.browser import DESKTOP, saved_game
from support.page_installer import KEPT_MAIN, OWN_MAIN, open_menu, press
from support.saves import contents
from support.serial_bridge import bridge
from support.stand_in_board import StandInBoard

PICO_W_BLOCKS = 212
OLD_GAME = {"shortfuse/engine/old.mpy": bytes(500_000), image.MANIFEST: b"{}"}
SETTINGS = {f"{image.DATA}/settings.dat": b"FUSE"}


@pytest.fixture
def pico(tmp_path):
    programs = unix_port.programs()
    if not programs or not hasattr(os, "openpty"):
        pytest.skip(f"NOT TESTED: this needs pseudo-terminals and the unix port; {unix_port.HOW_TO_GET}")
    board = StandInBoard(programs[0], tmp_path)
    yield board
    board.unplug()


@pytest.fixture
def plugged(visit, pico):
    """Return a function that opens the page's menu, with the stand-in board on its serial port."""
    with bridge(lambda: pico.port) as script:
        yield lambda **options: open_menu(visit, script, **options)


def in_data_folder(saves):
    return {f"{image.DATA}/{name}": content for name, content in saves.items()}


def game_on(pico):
    """The stand-in cannot start the real game, and the rescue screen leaves a note of that."""
    return {path: content for path, content in pico.files().items() if path != image.FAILURE}


def test_an_update_survives_a_pulled_cable_and_keeps_the_saves_and_main(plugged, pico):
    pico.format({**OLD_GAME, **SETTINGS, image.MAIN: OWN_MAIN}, PICO_W_BLOCKS)
    pico.plug_in(unplug_after=150)
    tab = plugged()
    assert "Contact with the Pico was lost" in press(tab, "#install-game")
    assert "flash again" in pico.boot()
    pico.plug_in()
    assert "Short Fuse is installed" in press(tab, "#install-game")
    pico.unplug()
    assert game_on(pico) == image.device_files(load_board(DEFAULT_BOARD)) | SETTINGS | {KEPT_MAIN: OWN_MAIN}


def test_an_update_keeps_a_boards_own_wiring(plugged, pico):
    board = load_board("pico-display")
    board.name, board.product, board.sck = "mine", "My own", 2
    files = image.device_files(board)
    pico.format(files | {image.MAIN: OWN_MAIN}, PICO_W_BLOCKS)
    pico.plug_in()
    said = press(plugged(), "#install-game")
    assert "for My own" in said and KEPT_MAIN in said
    pico.unplug()
    found = game_on(pico)
    assert json.loads(found.pop(image.MANIFEST)) == json.loads(files.pop(image.MANIFEST))
    assert found == files | {KEPT_MAIN: OWN_MAIN}


@pytest.mark.parametrize(
    ("blocks", "claims", "said"),
    [(PICO_W_BLOCKS, {"version": (1, 22, 0)}, "1.22.0 is too old"), (64, {}, "KB are needed")],
    ids=["old", "full"],
)
def test_an_unfit_board_is_left_as_it_was(plugged, pico, blocks, claims, said):
    pico.format({image.MAIN: OWN_MAIN}, blocks)
    pico.plug_in(**claims)
    assert said in press(plugged(), "#install-game")
    assert not pico.writes()


def test_the_saves_go_both_ways_and_what_they_replace_is_downloaded(plugged, pico, tmp_path):
    here, there = saved_game(tmp_path / "here", "explosiv"), saved_game(tmp_path / "there", "boom")
    pico.format(in_data_folder(there))
    pico.plug_in()
    tab = plugged(saves=here)
    tab.page.on("dialog", lambda question: question.accept())

    def replaced_by(button):
        with tab.page.expect_download() as downloading:
            assert "now" in press(tab, button)
        return save_archive.from_bytes(Path(downloading.value.path()).read_bytes(), "it")

    assert replaced_by("#send-saves") == there
    pico.unplug()
    assert contents({path.partition("/")[2]: each for path, each in pico.files().items()}) == contents(here)
    pico.format(in_data_folder(there))
    pico.plug_in()
    assert replaced_by("#fetch-saves") == here
    assert tab.saves() == there


def test_without_web_serial_the_command_updates_a_full_pico_and_loses_nothing(
    visit, own_host, pico, monkeypatch
):
    board = load_board("pico-display")
    monkeypatch.setattr(image, "game_files", lambda: {image.CODE: bytes(30_000)})  # as mpremote is slow
    write_folder(own_host.folder, board_files([board]))
    before = "delete Navigator.prototype.serial; localStorage['shortfuse.board'] = 'pico-display'"
    tab = visit(
        url=own_host.url, device=DESKTOP, before=before, permissions=["clipboard-read", "clipboard-write"]
    )
    tab.open_menu()
    assert tab.page.locator("#no-serial").is_visible() and tab.page.locator("#install-game").is_hidden()
    assert tab.page.locator("#drag-and-drop").is_hidden()
    tab.page.click("#copy-mip")
    tab.page.locator("#notice-menu").wait_for()
    _, *words = shlex.split(tab.page.evaluate("navigator.clipboard.readText()"))

    pico.format({**OLD_GAME, **SETTINGS, image.MAIN: OWN_MAIN}, blocks=140)  # no room for both versions
    pico.plug_in()
    subprocess.run([sys.executable, "-m", "mpremote", "connect", pico.port, *words], check=True)
    pico.unplug()
    assert pico.files() == image.device_files(board) | SETTINGS | {KEPT_MAIN: OWN_MAIN}
