"""`shortfuse restore` happens whole or not at all, however full the board is."""

import json
import random
from pathlib import Path

import pytest

from shortfuse.tools.files import save_archive
from shortfuse.tools.files.conversion import converted, in_current_format
from shortfuse.tools.files.whole import write_folder
from shortfuse.tools.images import image, littlefs_image
from support.saves import Table, boot, contents, files_in, stored_in

SAMPLES = Path(__file__).parents[1] / "store"
USED_CONSOLE = SAMPLES / "format2" / "used-console.zip"
PICO_W_BLOCKS = 212


def on_board(files, folder=image.DATA):
    return {f"{folder}/{name}": content for name, content in files.items()}


def data_in(files):
    inside = f"{image.DATA}/"
    return {path.removeprefix(inside): files[path] for path in files if path.startswith(inside)}


def filler(blocks):
    return {"shortfuse/code.bin": random.Random(1).randbytes(blocks * littlefs_image.BLOCK_CONTENT)}


def test_a_used_console_replaces_another_on_a_pico_w_with_what_a_failed_restore_left(pico, on_pico, tmp_path):
    old = save_archive.read(USED_CONSOLE)
    write_folder(tmp_path / "played", old)
    store = boot(tmp_path / "played")
    for slot in store.saves.in_progress():  # which changes every page
        store.saves.resume(slot)
        store.flush()
    leftovers = on_board(dict(list(old.items())[:98]), f"{image.DATA}.new")
    game = filler(136)
    pico.format(game | on_board(files_in(tmp_path / "played")) | leftovers, PICO_W_BLOCKS)
    backup = tmp_path / "used.zip"
    backup.write_bytes(USED_CONSOLE.read_bytes())
    on_pico("restore", backup)
    files = pico.files()
    assert contents(data_in(files)) == contents(old)
    assert files == game | on_board(data_in(files))
    assert save_archive.read(tmp_path / "used-replaced.zip") == files_in(tmp_path / "played")


def test_a_board_with_no_room_for_two_restores_its_own_backup(pico, on_pico, tmp_path):
    data = tmp_path / "data"
    write_folder(data, in_current_format(save_archive.read(USED_CONSOLE)))
    write_folder(tmp_path / "backup", files_in(data))
    Table(boot(data), slot="explosiv-ladder-7").play().file({7: {"levels": {}}})
    used = littlefs_image.blocks_used(littlefs_image.pack(on_board(files_in(data)), 96 * 4096))
    pico.format(filler(96 - used - 2 - 11) | on_board(files_in(data)))
    on_pico("restore", tmp_path / "backup")
    assert contents(data_in(pico.files())) == contents(files_in(tmp_path / "backup"))


def test_the_first_releases_are_not_given_saves_that_they_cannot_read(pico, on_pico):
    pico.format({image.MANIFEST: json.dumps({"version": "0.1.0", "files": {}}).encode()})
    assert "`shortfuse flash` first" in on_pico("restore", SAMPLES / "format3" / "data", status=1).err
    assert pico.writes() == []


@pytest.mark.parametrize("before", ["nothing", "format2", "format3"])
def test_soak_a_cut_at_any_write_leaves_the_old_saves_or_the_new(pico, on_pico, tmp_path, before, full):
    old = files_in(SAMPLES / before / "data")
    write_folder(tmp_path / "backup", files_in(SAMPLES / "format1" / "data"))
    outcomes = [contents(old), contents(files_in(tmp_path / "backup"))]
    pico.format(on_board(old))
    flash, states = bytearray(pico.flash), {}
    on_pico("restore", tmp_path / "backup")
    for address, data in pico.writes():
        for part in (data[: len(data) // 2], data):  # torn, then whole
            flash[address : address + len(part)] = part
            states.setdefault(frozenset(data_in(littlefs_image.unpack(flash)).items()), bytes(flash))
    seen = []
    for number, (files, cut) in enumerate(states.items()):
        with converted(dict(files), pytest.fail) as index:
            seen.append(outcomes.index(stored_in(index)))
        if full or number == len(states) // 3:
            pico.flash = cut
            on_pico("restore", tmp_path / "backup")
            assert contents(data_in(pico.files())) == outcomes[1]
    assert seen == sorted(seen) and set(seen) == {0, 1}
