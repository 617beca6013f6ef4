"""A well-used Pico W takes an update from the first release to a game of the full 140 blocks."""

import random
from pathlib import Path

import pytest

from shortfuse.tools.boards import load_board
from shortfuse.tools.images import image, littlefs_image
from support.saves import files_in
from support.stand_in_board import BLOCK, in_code_file, tiny_game

RELEASED = Path(__file__).parent / "released"
PICO_W = {"machine": "Raspberry Pi Pico W with RP2040"}
BLOCKS = 212
BOARD = load_board("waveshare-1.3")


def noise(seed, size):
    return random.Random(seed).randbytes(size)


def released_files():
    """Return files of the release's names and sizes. Those that an update reads or runs are true ones."""
    lines = (RELEASED / "files.txt").read_text().splitlines()[1:]
    files = {path: noise(path, int(size)) for size, path in map(str.split, lines)}
    del files[image.MANIFEST]
    files[image.MAIN] = (RELEASED / "launcher.txt").read_text().encode()
    files[image.BOARD] = (RELEASED / "board.json").read_bytes()
    files[image.RESCUE] = b"def show(error): pass\n".ljust(len(files[image.RESCUE]), b"#")
    return files | {image.MANIFEST: image.Manifest.of(files).to_bytes()}


def owners_files(count):
    data = files_in(Path(__file__).parents[1] / "store" / "format1" / "data")
    data = {name: content for name, content in data.items() if not name.startswith("finished/")}
    data |= {f"finished/{number:06}-boom-{number}.save": noise(number, 1500) for number in range(1, 11)}
    own = {f"lib/mine{number}.py": noise(number, 100 * 1024 // count) for number in range(count)}
    return {f"{image.DATA}/{name}": content for name, content in data.items()} | own


@pytest.fixture
def full_game(pico, monkeypatch, tmp_path):
    """Return a function that makes `flash` install this version, and returns the board's files."""

    def use(version):
        game = in_code_file(tiny_game(version, tmp_path))
        game[image.CODE] += noise(version, 65 * littlefs_image.BLOCK_CONTENT)
        used = littlefs_image.blocks_used(
            littlefs_image.pack(image.with_launcher(BOARD, game), BLOCKS * BLOCK)
        )
        game["shortfuse/assets/art"] += noise(version, (140 - used) * littlefs_image.BLOCK_CONTENT)
        monkeypatch.setattr(image, "game_files", lambda: game)
        return image.device_files(BOARD)

    return use


def test_it_takes_that_update_and_the_next_though_the_owners_files_waste_blocks(pico, on_pico, full_game):
    count = 16
    pico.format(released_files() | owners_files(count), BLOCKS)
    for version in (1, 2):
        new = full_game(version)
        on_pico("flash", **PICO_W)
        assert pico.files() == new | owners_files(count)
        assert f"playing {version}" in pico.boot()


def test_soak_unplugged_at_any_write_it_loses_nothing_and_a_second_run_mends_it(
    pico, on_pico, full_game, full
):
    old, owners, new = released_files(), owners_files(1), full_game(1)
    pico.format(old | owners, BLOCKS)
    flash = bytearray(pico.flash)
    on_pico("flash", **PICO_W)
    writes = pico.writes()
    unfinished = {}
    for number, (address, data) in enumerate(writes):
        for part in (data[: len(data) // 2], data):  # torn, then whole
            flash[address : address + len(part)] = part
            if full or number % 32 == 0 or number < 4 or number > len(writes) - 20:
                files = littlefs_image.unpack(flash)
                assert files.items() >= owners.items()
                if image.MANIFEST in files:
                    assert files in (old | owners, new | owners)
                else:
                    assert all(files[path] in (old[path], new[path]) for path in (image.MAIN, image.RESCUE))
                    state = frozenset((path, files[path]) for path in files if not path.endswith(".part"))
                    unfinished[state, files.keys() == {path for path, _ in state}] = bytes(flash)
    images = list(unfinished.values())
    for number, pico.flash in enumerate(images):
        assert "flash again" in pico.boot()
        if full or number == len(images) - 3:
            on_pico("flash", **PICO_W)
            assert pico.files() == new | owners
    print(f"{2 * len(writes)} cuts, {len(images)} unfinished states")
