"""Copying any UF2 file to an RP2350 erases a block of its file system."""

import random

import pytest

from shortfuse.tools.boards import load_board
from shortfuse.tools.images import image, littlefs_image
from support.saves import files_in
from support.stand_in_board import BLOCK
from support.stock_image import RP2350_ARM, START, copy_to_drive, stock_image

RISC_V = {"machine": "Raspberry Pi Pico2 with RP2350-RISCV", "mpy": 0x2F06}
ARM = {"machine": "Raspberry Pi Pico2 with RP2350", "mpy": 0x1F06}
THEIRS = {"lib/song.bin": random.Random(1).randbytes(10_000), "log.txt": b"Monday"}
THEIRS |= {"shortfuse-data/1.page": random.Random(2).randbytes(3000), "shortfuse-data/2.page": b"FUSE"}


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def refused(pico, on_pico):
    pico.format(THEIRS, 768)
    return on_pico("flash", status=1, **RISC_V).err


def theirs_on(pico):
    return {
        path: content
        for path, content in pico.files().items()
        if not path.startswith((f"{image.FOLDER}/", "main"))
    }


def test_its_files_are_copied_off_unasked(pico, refused, tmp_path):
    assert "can damage" in refused and "are kept" not in refused
    assert files_in(tmp_path / "board-files") == THEIRS
    assert pico.writes() == []


@pytest.mark.parametrize(
    ("path", "offset"), [("lib/song.bin", 100), ("lib/song.bin", 9900), ("shortfuse-data/1.page", 100)]
)
def test_a_file_that_the_boot_rom_damaged_is_put_back(pico, on_pico, refused, path, offset):
    flash = bytearray(pico.flash)
    start = flash.index(THEIRS[path][offset : offset + 16]) // BLOCK * BLOCK
    flash[start : start + BLOCK] = b"\xff" * (BLOCK - 256) + b"\xef" * 256
    pico.flash = bytes(flash)
    assert f"damaged: /{path}" in on_pico("flash", **ARM).out
    assert theirs_on(pico) == THEIRS
    assert "Checked" not in on_pico("flash", **ARM).out


def test_a_board_that_has_formatted_itself_gets_them_all_back(pico, on_pico, refused):
    pico.format({}, 768)
    on_pico("flash", **ARM)
    assert theirs_on(pico) == THEIRS


def test_what_its_owner_has_changed_meanwhile_stays(pico, on_pico, refused):
    pico.change({"log.txt": b"Friday", "shortfuse-data/2.page": None})
    changed = theirs_on(pico)
    assert "Changed since, and left so: /log.txt" in on_pico("flash", **ARM).out
    assert theirs_on(pico) == changed


def test_the_drag_and_drop_file_keeps_clear_of_the_last_block(shortfuse, use_game, tmp_path):
    start, size = 0x100000, 40 * BLOCK
    (tmp_path / "stock.uf2").write_bytes(stock_image(family=RP2350_ARM, storage=(start, size)))
    for version in range(1, 5):  # littlefs may start at any block
        use_game(version)["shortfuse/assets/filler"] = bytes([version]) * 20 * BLOCK
        assert shortfuse("build", "--uf2", "stock.uf2", "--out", "ours.uf2").status == 0
        flash, addresses = copy_to_drive((tmp_path / "ours.uf2").read_bytes(), RP2350_ARM)
        assert max(addresses) < START + start + size - BLOCK
        erased = flash[start : start + size - BLOCK] + b"\xff" * BLOCK
        assert littlefs_image.unpack(erased) == image.device_files(load_board("waveshare-1.3"))
