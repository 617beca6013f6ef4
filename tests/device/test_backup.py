import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from shortfuse.tools.files import save_archive, saved_data
from support.saves import boot, files_in

FOLDER = Path(__file__).parents[1] / "store" / "format3" / "data"
DATA = files_in(FOLDER)
OLD_FOLDER = FOLDER.parents[1] / "format1" / "data"
OLD = files_in(OLD_FOLDER)
ON_BOARD = {f"shortfuse-data/{name}": content for name, content in DATA.items()}


def test_a_backup_opens_in_the_simulators_store(pico, on_pico, tmp_path):
    pico.format(ON_BOARD)
    on_pico("backup", tmp_path / "my saves")
    assert files_in(tmp_path / "my saves") == DATA
    assert pico.writes() == []
    assert len(boot(tmp_path / "my saves").saves.in_progress()) == 3


def test_any_name_and_any_byte_survive_the_trip(pico, on_pico, tmp_path):
    odd = DATA | {"all": bytes(range(256)) * 24, "l'été (1).txt": b"\r\n\x03\x04", "empty": b""}
    files = {f"shortfuse-data/{name}": content for name, content in odd.items()}
    pico.format(files)
    on_pico("backup", tmp_path / "backup")
    pico.format()
    on_pico("restore", tmp_path / "backup")
    assert pico.files() == files


def test_saves_can_be_rescued_from_firmware_that_is_too_old_to_play(pico, on_pico, tmp_path):
    pico.format(ON_BOARD)
    on_pico("backup", tmp_path / "backup", version=(1, 20, 0))
    assert files_in(tmp_path / "backup") == DATA


def test_a_backup_overwrites_nothing(pico, on_pico, tmp_path):
    pico.format(ON_BOARD)
    (tmp_path / "settings.dat").write_text("mine")
    assert "already in use" in on_pico("backup", tmp_path, status=1).err
    assert (tmp_path / "settings.dat").read_text() == "mine"


def test_a_board_without_saves_leaves_no_folder(on_pico, tmp_path):
    assert "nothing to back up" in on_pico("backup", tmp_path / "backup", status=1).err
    assert not (tmp_path / "backup").exists()


def test_restore_keeps_what_it_replaces_and_skips_the_desktops_litter(pico, on_pico, tmp_path):
    backup = shutil.copytree(FOLDER, tmp_path / "backup")
    for litter in (".DS_Store", ".lock", "Thumbs.db", "._2.page"):
        (backup / litter).write_text("x")
    pico.format({"shortfuse-data/playing/boom.save": b"FUSE newer", "lib/mine.py": b"pass"})
    assert "backup-replaced" in on_pico("restore", backup).out
    assert pico.files() == ON_BOARD | {"lib/mine.py": b"pass"}
    assert files_in(tmp_path / "backup-replaced") == {"playing/boom.save": b"FUSE newer"}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "there is no folder"),
        ({"holiday.jpg": b"JFIF"}, "no saves or settings"),
        ({"crash.txt": b"Traceback"}, "no saves or settings"),
        ({"settings.dat": b"FUSE"}, "none of its saves or settings can be read"),
        ({"settings.dat": b"FUSE", "film.mp4": bytes(saved_data.MOST_BYTES)}, "4 MB"),
    ],
)
def test_a_folder_that_is_no_backup_is_refused(pico, on_pico, tmp_path, files, cause):
    pico.format(ON_BOARD)
    for name, content in files.items():
        (tmp_path / "folder").mkdir(exist_ok=True)
        (tmp_path / "folder" / name).write_bytes(content)
    assert cause in on_pico("restore", tmp_path / "folder", status=1).err
    assert pico.writes() == []


def test_a_restore_that_does_not_fit_changes_nothing(pico, on_pico):
    pico.format({"photos.bin": bytes(92 * 4000)})
    assert "not enough free space" in on_pico("restore", FOLDER, status=1).err
    assert pico.writes() == []


def test_a_zip_makes_the_round_trip_and_what_it_replaces_is_kept_as_one(pico, on_pico, tmp_path):
    pico.format(ON_BOARD)
    on_pico("backup", tmp_path / "saves.zip")
    assert "already in use" in on_pico("backup", tmp_path / "saves.zip", status=1).err
    pico.format({"shortfuse-data/settings.dat": OLD["statistics.dat"]})
    on_pico("restore", tmp_path / "saves.zip")
    assert pico.files() == ON_BOARD
    assert save_archive.read(tmp_path / "saves-replaced.zip") == {"settings.dat": OLD["statistics.dat"]}


@pytest.mark.parametrize("part", ["playing", "finished", "damaged", "players"])
def test_a_part_of_a_backup_is_refused_where_it_lies_or_copied_out(pico, on_pico, tmp_path, part):
    backup = shutil.copytree(OLD_FOLDER, tmp_path / "backup")
    for name in ("damaged/0001-settings.dat", "players/1.dat"):
        (backup / name).parent.mkdir()
        (backup / name).write_bytes(DATA["settings.dat"])
    pico.format(ON_BOARD)
    assert f"Give the whole of it: {backup}" in on_pico("restore", backup / part, status=1).err
    copy = shutil.copytree(backup / part, tmp_path / "copy")
    assert "not a backup" in on_pico("restore", copy, status=1).err
    assert pico.files() == ON_BOARD


def test_a_name_that_some_computer_cannot_hold_blocks_nothing(pico, on_pico, tmp_path):
    pico.format(ON_BOARD | {"shortfuse-data/notes 12:30.txt": b"a", "shortfuse-data/notes 12_30.txt": b"b"})
    assert "'notes 12:30.txt' is copied as" in on_pico("backup", tmp_path / "backup").out
    notes = {"notes 12_30.txt-2": b"a", "notes 12_30.txt": b"b"}
    assert files_in(tmp_path / "backup") == DATA | notes
    (tmp_path / "backup" / "why?").write_bytes(b"c")
    on_pico("restore", tmp_path / "backup")
    assert pico.files() == {
        f"shortfuse-data/{name}": data for name, data in (DATA | notes | {"why_": b"c"}).items()
    }


@pytest.mark.parametrize("name", ["all", "all.zip"])
def test_a_copy_of_the_whole_board_restores_its_saves(pico, on_pico, tmp_path, name):
    pico.format(ON_BOARD | {"lib/mine.py": b"pass"})
    assert f": {len(DATA) + 1}." in on_pico("backup", "--all", tmp_path / name).out
    pico.format()
    on_pico("restore", tmp_path / name)
    assert pico.files() == ON_BOARD


def test_a_corrupt_file_is_named_and_the_rest_is_copied(pico, on_pico, tmp_path):
    pico.format(ON_BOARD | {"big.bin": b"a" * 4096 + b"b" * 4000, "mine.py": b"pass"})
    flash = bytearray(pico.flash)
    link = flash.index(b"b" * 4000) - 4  # from the file's second block to its first
    flash[link : link + 4] = b"\xff\xff\0\0"
    pico.flash = flash
    assert "/big.bin on the board is damaged" in on_pico("backup", "--all", tmp_path / "all", status=1).err
    assert files_in(tmp_path / "all") == ON_BOARD | {"mine.py": b"pass"}


def test_a_name_that_the_terminal_cannot_show_is_no_traceback(pico, tmp_path):
    pico.format(ON_BOARD)
    pico.plug_in()
    command = [sys.executable, "-m", "shortfuse.tools", "backup", "zapisy-łąka", "--port", pico.port]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert files_in(tmp_path / "zapisy-łąka") == DATA
