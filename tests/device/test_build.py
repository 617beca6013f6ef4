from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shortfuse.tools.boards import BOARD_NAMES, load_board
from shortfuse.tools.compiling import tree
from shortfuse.tools.errors import UserError
from shortfuse.tools.images import image, littlefs_image, uf2
from support.saves import files_in
from support.stock_image import RP2040, RP2350_ARM, RP2350_RISCV, copy_to_drive, stock_image

PICO_W_STORAGE = 848 * 1024  # the smallest


@pytest.fixture(scope="module")
def game():
    return image.game_files()


def blocks(files):
    return littlefs_image.blocks_used(littlefs_image.pack(files, 2 * PICO_W_STORAGE))


def test_an_installation_takes_at_most_140_blocks(game):
    used = max(blocks(image.with_launcher(load_board(name), game)) for name in BOARD_NAMES)
    print(f"{used} blocks; code {len(game[image.CODE])} B, pack {len(game['shortfuse/assets/pack.bin'])} B")
    assert used <= 140


def test_blocks_are_counted_as_littlefs_uses_them():
    assert (
        blocks({"folder/inline": bytes(100), "folder/one": bytes(600), "two": bytes(4097)}) == 2 + 2 + 1 + 2
    )


def test_code_is_deflated_to_fit_when_the_rest_grows(game, monkeypatch):
    smaller = blocks(image.with_launcher(load_board("picosystem"), game)) - 1
    monkeypatch.setattr(image, "MOST_BLOCKS", smaller)
    assert blocks(image.device_files(load_board("picosystem"))) <= smaller


def test_the_game_is_four_files(game):
    files = image.for_board(load_board("picosystem"), game)
    assert set(files) == {image.CODE, image.CODE_MOUNT, "shortfuse/assets/pack.bin"}


def test_the_code_is_mpy_6_3_for_armv6m_and_starts_no_thread_or_watchdog():
    modules = tree.compiled_code().values()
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
        (stock_image(storage=(0xA0001, 1408 * 1024)), "where its file system lies"),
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


def test_a_pico_ws_image_is_refused_for_wiring_on_the_radios_pins(shortfuse, tmp_path):
    (tmp_path / "w.uf2").write_bytes(stock_image(storage=(0x12C000, PICO_W_STORAGE)))
    result = shortfuse("build", "--uf2", tmp_path / "w.uf2", "--board", "picosystem", "--out", tmp_path)
    assert "on a Pico W belongs to the radio" in result.err


@pytest.mark.parametrize("to_uf2", [False, True])
def test_a_full_disk_leaves_the_earlier_build_whole(shortfuse, use_game, tmp_path, monkeypatch, to_uf2):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "stock.uf2").write_bytes(stock_image())
    command = ["build", "--out", tmp_path / "out", *(["--uf2", tmp_path / "stock.uf2"] if to_uf2 else [])]
    use_game(1)
    shortfuse(*command)
    before = files_in(tmp_path / "out")
    use_game(2)
    monkeypatch.setattr("os.fsync", full_disk)
    assert "No space left" in shortfuse(*command).err
    assert files_in(tmp_path / "out") == before


# The blocks' heads, and the facts about the program, are where the reader's choices lie.
PLACES = (
    st.integers(0, 5 * 128 - 1)
    | st.integers(0, 7)
    | st.sampled_from([189, 190, 191, 193, 264, 265, 402, 403])
)
WORDS = st.integers(0, 2**32 - 1) | st.integers(0x1000_0000, 0x1000_1200) | st.integers(0, 9)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.dictionaries(PLACES, WORDS, max_size=3), st.binary(min_size=256, max_size=256))
def test_a_changed_image_is_refused_or_reads_back_with_its_file_system(tmp_path_factory, changes, page):
    content = bytearray(stock_image(storage=(0xA0000, 8192)))
    for place, word in changes.items():
        content[4 * place : 4 * place + 4] = word.to_bytes(4, "little")
    path = tmp_path_factory.getbasetemp() / "changed.uf2"
    path.write_bytes(content)
    try:
        stock = uf2.StockImage(path)
    except UserError as error:
        assert str(path) in str(error)
        return
    path.write_bytes(stock.with_storage(page * 32))
    again = uf2.StockImage(path)
    assert (again.version, again.storage, again.pages[stock.storage.start]) == (
        stock.version,
        stock.storage,
        page,
    )
