"""The page's commands, with the real mpremote, against a stand-in board with littlefs."""

import os
import subprocess
import sys

import pytest

from shortfuse.tools.boards import DEFAULT_BOARD, load_board
from shortfuse.tools.compiling import unix_port
from shortfuse.tools.images import image
from support.stand_in_board import StandInBoard


def test_an_upgrade_by_mip_fits_a_pico_w_and_keeps_the_saves(host, tmp_path):
    programs = unix_port.programs()
    if not programs or not hasattr(os, "openpty"):
        pytest.skip(f"NOT TESTED: mip needs pseudo-terminals and the unix port; {unix_port.HOW_TO_GET}")
    saves = {f"{image.DATA}/settings.dat": b"FUSE"}
    pico = StandInBoard(programs[0], tmp_path)
    pico.format({"shortfuse/engine/old.mpy": bytes(500_000), image.MANIFEST: b"{}", **saves}, blocks=212)
    pico.plug_in()
    package = f"{host.url}pico/{DEFAULT_BOARD}/package.json"
    try:
        for words in (["rm", "-r", ":/shortfuse"], ["mip", "install", "--target", "/", package]):
            subprocess.run([sys.executable, "-m", "mpremote", "connect", pico.port, *words], check=True)
    finally:
        pico.unplug()
    assert pico.files() == image.device_files(load_board(DEFAULT_BOARD)) | saves
