import os
from typing import NamedTuple

import pytest

from shortfuse.tools import cli
from shortfuse.tools.compiling import unix_port
from shortfuse.tools.device import ports, remembered
from shortfuse.tools.images import image
from support.stand_in_board import StandInBoard, tiny_game


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def computer(monkeypatch, tmp_path):
    """Keep the tests away from this computer's own serial ports, drives and remembered board."""
    monkeypatch.setattr(ports.list_ports, "comports", list)
    monkeypatch.setattr(ports, "_USB_DEVICES", tmp_path / "usb")
    monkeypatch.setattr(ports, "_drives", lambda: list(tmp_path.glob("drives/*")))
    monkeypatch.setattr(remembered, "folder", lambda: tmp_path / "remembered")


@pytest.fixture
def use_game(monkeypatch, tmp_path):
    """Return a function that makes the commands install this version of a tiny game."""

    def use(version):
        files = tiny_game(version, tmp_path)
        monkeypatch.setattr(image, "game_files", lambda: files)
        return files

    return use


@pytest.fixture
def pico(tmp_path, use_game):
    """A board with MicroPython and no files."""
    programs = unix_port.programs()
    if not programs or not hasattr(os, "openpty"):
        pytest.skip(f"NOT TESTED: flashing needs pseudo-terminals and the unix port; {unix_port.HOW_TO_GET}")
    use_game(1)
    board = StandInBoard(programs[0], tmp_path)
    board.format()
    yield board
    board.unplug()


@pytest.fixture
def shortfuse(capsys):
    def run(*arguments):
        status = cli.main(list(map(str, arguments)))
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def on_pico(pico, shortfuse):
    """Return a function that plugs the board in and runs a command on it. Keywords say what board it is."""

    def run(*arguments, status=0, **settings):
        pico.plug_in(**settings)
        result = shortfuse(*arguments, "--port", pico.port)
        pico.unplug()
        assert result.status == status, result
        return result

    return run
