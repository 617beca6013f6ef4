"""A well-used Pico W takes an update from either earlier release to a game of the full 140 blocks."""

import random
import zipfile
from pathlib import Path

import pytest

from shortfuse.tools.boards import load_board
from shortfuse.tools.compiling import unix_port
from shortfuse.tools.device import starting
from shortfuse.tools.images import image, littlefs_image
from shortfuse.tools.images.image import game_files
from support.saves import contents, files_in
from support.stand_in_board import BLOCK, in_code_file, tiny_game

RELEASED = Path(__file__).parent / "released"
USED_CONSOLE = Path(__file__).parents[1] / "store" / "format2" / "used-console.zip"
PICO_W = {"machine": "Raspberry Pi Pico W with RP2040", "no_rename": True}
BLOCKS = 212
BOARD = load_board("waveshare-1.3")


def noise(seed, size):
    return random.Random(seed).randbytes(size)


def blocks_of(files):
    return littlefs_image.blocks_used(littlefs_image.pack(files, 2 * BLOCKS * BLOCK))


def filler(blocks):
    return noise(blocks, blocks * littlefs_image.BLOCK_CONTENT)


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
        game["shortfuse/assets/art"] += filler(140 - blocks_of(image.with_launcher(BOARD, game)))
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


def cuts(flash, writes, every):
    """Yield the flash as it is after the first, the last and some other writes: each torn, then whole."""
    flash = bytearray(flash)
    for number, (address, data) in enumerate(writes):
        for part in (data[: len(data) // 2], data):
            flash[address : address + len(part)] = part
            if number % every == 0 or number < 4 or number > len(writes) - 8:
                yield bytes(flash)


def test_soak_unplugged_at_any_write_it_loses_nothing_and_a_second_run_mends_it(
    pico, on_pico, full_game, full
):
    old, owners, new = released_files(), owners_files(1), full_game(1)
    pico.format(old | owners, BLOCKS)
    before = pico.flash
    on_pico("flash", **PICO_W)
    unfinished = {}
    for flash in cuts(before, pico.writes(), 1 if full else 96):
        files = littlefs_image.unpack(flash)
        assert files.items() >= owners.items()
        files.pop(image.UNFINISHED_MANIFEST, None)
        if image.MANIFEST in files:
            assert files in (old | owners, new | owners, new | owners | {image.MANIFEST: b""})
        else:
            assert all(files[path] in (old[path], new[path]) for path in (image.MAIN, image.RESCUE))
            unfinished[frozenset(files.items())] = flash
    for number, pico.flash in enumerate(unfinished.values()):
        assert "flash again" in pico.boot()
        if full or number == len(unfinished) - 1:
            on_pico("flash", **PICO_W)
            assert pico.files() == new | owners


def last_release():
    """Return files of its names, which take its 116 blocks."""
    files = {path: released_files()[path] for path in (image.BOARD, image.RESCUE)}
    files[image.MAIN] = (RELEASED / "launcher-4a2a15f.txt").read_text().encode()
    files |= {image.CODE_MOUNT: noise(1, 2000), image.CODE: filler(65), image.MANIFEST: b"{}"}
    files["shortfuse/assets/pack.bin"] = filler(114 - blocks_of(files))
    del files[image.MANIFEST]
    return files | {image.MANIFEST: image.Manifest.of(files).to_bytes()}


def data_of(files):
    return {path.partition("/")[2]: files[path] for path in files if path.startswith(f"{image.DATA}/")}


def test_soak_one_that_is_filled_to_208_blocks_keeps_everything_though_unplugged(
    pico, on_pico, monkeypatch, full
):
    with zipfile.ZipFile(USED_CONSOLE) as archive:
        old = {f"{image.DATA}/{name}": archive.read(name) for name in archive.namelist()}
    assert blocks_of(last_release()) == 116
    old |= last_release()
    mine = {"mine.bin": filler(208 - blocks_of(old))}
    pico.format(old | mine, BLOCKS)
    assert littlefs_image.blocks_used(pico.flash) == 208

    game = game_files(unix_port.find().arch)  # the true one, as its code upgrades the saves
    game["shortfuse/assets/more"] = filler(max(140 - blocks_of(image.with_launcher(BOARD, game)), 0))
    monkeypatch.setattr(image, "game_files", lambda: game)
    monkeypatch.setattr(starting, "start", lambda link, firmware: "")  # the stand-in has no panel for it
    new, kept, before = image.device_files(BOARD) | mine, contents(data_of(old)), pico.flash

    def update():
        said = on_pico("flash", **PICO_W).out
        assert pico.files().items() >= new.items() and contents(data_of(pico.files())) == kept
        # If the game fits beside what a cut has left of the old saves, it removes that at its first start.
        is_tidy = not any("/" in name for name in data_of(pico.files()))
        assert littlefs_image.blocks_used(pico.flash) <= BLOCKS - (20 if is_tidy else 6)
        return said

    assert "Rewrote the saves" in update()
    writes, states = pico.writes(), {}
    for flash in cuts(before, writes, 1 if full else 32):
        files = littlefs_image.unpack(flash)
        assert files["mine.bin"] == mine["mine.bin"]
        states.setdefault(frozenset(files.items()), flash)
    saves = {frozenset(data_of(dict(files)).items()): flash for files, flash in states.items()}
    for data in saves:
        assert contents(dict(data)) == kept
    fullest = max(list(saves.values())[1:-1], key=littlefs_image.blocks_used)  # amid the upgrade
    # A second run takes seconds, so even the full count has it only from every fifth state.
    for pico.flash in {fullest, *list(states.values())[::5] * full}:
        update()
    print(f"{2 * len(writes)} cuts, {len(states)} states, {len(saves)} of the saves")
