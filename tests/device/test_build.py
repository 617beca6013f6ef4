from collections import Counter

import pytest

from shortfuse.tools.boards import BOARD_NAMES, load_board
from shortfuse.tools.images import image, littlefs_image
from support.saves import files_in
from support.stock_image import RP2040, RP2350_ARM, RP2350_RISCV, copy_to_drive, stock_image

PICO_W_STORAGE = 848 * 1024  # the smallest


@pytest.fixture(scope="module")
def game():
    return image.game_files()


def test_the_installation_is_at_most_300_kb(game):
    for name in BOARD_NAMES:
        assert sum(map(len, image.with_launcher(load_board(name), game).values())) <= 300_000


def test_the_installation_leaves_a_pico_w_room_for_saves(game):
    files = image.with_launcher(load_board("picosystem"), game) | {"saves": bytes(128 * 1024)}
    assert littlefs_image.unpack(littlefs_image.pack(files, PICO_W_STORAGE)) == files


def test_only_compiled_code_and_one_pack_are_installed(game):
    assert [name for name in game if not name.endswith(".mpy")] == ["shortfuse/assets/pack.bin"]


def test_the_code_is_mpy_6_3_for_armv6m_and_starts_no_thread_or_watchdog(game):
    modules = [content for name, content in game.items() if name.endswith(".mpy")]
    assert {content[:3] for content in modules} == {b"M\x06\x00", bytes((ord("M"), 6, 4 << 2 | 3))}
    assert not any(b"_thread" in content or b"\x06WDT\0" in content for content in modules)


def test_building_again_drops_its_own_stale_files_and_no_others(shortfuse, use_game, tmp_path):
    out = tmp_path / "out"
    use_game(1)
    shortfuse("build", "--out", out)
    (out / "notes.txt").write_bytes(b"mine")
    use_game(2)
    assert shortfuse("build", "--out", out, "--board", "picosystem").status == 0
    assert files_in(out) == image.device_files(load_board("picosystem")) | {"notes.txt": b"mine"}


def test_build_never_overwrites_someones_main(shortfuse, use_game, tmp_path):
    use_game(1)
    (tmp_path / "main.py").write_text("mine")
    assert "would be overwritten" in shortfuse("build", "--out", tmp_path).err
    assert (tmp_path / "main.py").read_text() == "mine"


@pytest.mark.parametrize(
    ("family", "start", "size"),
    [(RP2040, 0xA0000, 1408 * 1024), (RP2040, 0x12C000, PICO_W_STORAGE), (RP2350_ARM, 0x100000, 3 * 2**20)],
    ids=["Pico", "Pico W", "Pico 2"],
)
def test_the_drag_and_drop_file_holds_the_image_and_the_game(
    shortfuse, use_game, tmp_path, family, start, size
):
    use_game(1)
    stock = stock_image(family=family, storage=(start, size))
    (tmp_path / "stock.uf2").write_bytes(stock)
    result = shortfuse("build", "--uf2", tmp_path / "stock.uf2", "--out", tmp_path, "--board", "pico-display")
    assert "replaces everything stored on the board" in result.out

    built = (tmp_path / "shortfuse-pico-display.uf2").read_bytes()
    flash, addresses = copy_to_drive(built, family)
    assert flash[:4352] == copy_to_drive(stock, family)[0][:4352]
    assert littlefs_image.unpack(flash[start : start + size]) == image.device_files(
        load_board("pico-display")
    )
    assert set(Counter(address // 4096 for address in addresses).values()) == {16}  # erratum E14
    assert family == RP2040 or built[:512] == stock[:512]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"<html>Not found</html>", "not a whole UF2"),
        (bytes(1024), "not a UF2"),
        (stock_image()[:-512], "cut short"),
        (stock_image(family=0x1C5F21B0), "not for a Pico"),
        (stock_image().replace(b"MP", b"XX"), "not MicroPython"),
        (stock_image("v1.23.0"), "too old"),
        (stock_image(family=RP2350_RISCV), "RISC-V"),
        (stock_image(storage=(0xA0000, 32 * 1024)), "do not fit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unfit_image_is_refused(shortfuse, use_game, tmp_path, content, cause):
    use_game(1)
    if content:
        (tmp_path / "stock.uf2").write_bytes(content)
    assert cause in shortfuse("build", "--uf2", tmp_path / "stock.uf2", "--out", tmp_path / "out").err
    assert not (tmp_path / "out").exists()


def test_the_stock_image_is_never_overwritten(shortfuse, use_game, tmp_path):
    use_game(1)
    stock = tmp_path / "stock.uf2"
    stock.write_bytes(stock_image())
    assert shortfuse("build", "--uf2", stock, "--out", stock).status == 1
    assert stock.read_bytes() == stock_image()
