"""Damaged files, files from a newer version, and a desktop folder that will not take a write."""

import builtins
import errno
import json
import os
import zlib

import pytest

from shortfuse.engine.setup import NORMAL
from shortfuse.firmware.store import DAMAGED, NEWER, NOT_SAVING
from shortfuse.firmware.store.index import open_index
from support.saves import (
    Table,
    boot,
    contents,
    files_in,
    position,
    put_aside,
    resumed_position,
    save_settings,
)

RECORD = {"levels": {}, "rating": 1234}


def head(content, version=1):
    """The start of a stored file, made from docs/storage.md and not by the store."""
    payload = bytes([version]) + content
    data = b"FUSE" + len(payload).to_bytes(2, "little") + payload
    return data + zlib.crc32(data).to_bytes(4, "little")


def save_with(steps=b"", **changes):
    fields = {"game": "explosiv", "serial": 1, "counts": True, "seats": [0, 2], "options": [0, 0]}
    start = head(json.dumps({**fields, "seed": 1, "first": -1, "decks": {}, **changes}).encode())
    data = len(steps).to_bytes(2, "little") + steps
    return start + data + zlib.crc32(start[:-4] + data).to_bytes(4, "little")


def put(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)


@pytest.fixture
def disk(monkeypatch):
    """Set `disk.room` to a number, and each write stops short after that many bytes."""

    class Disk:
        room = None

        def __init__(self, file):
            self.file = file

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.file.close()

        def write(self, data):
            self.file.write(data[: Disk.room])
            raise OSError(errno.ENOSPC, "full")

    def failing_open(path, mode="r", *arguments, real=open, **keywords):
        file = real(path, mode, *arguments, **keywords)
        return Disk(file) if Disk.room is not None and mode in ("wb", "ab") else file

    monkeypatch.setattr(builtins, "open", failing_open)
    return Disk


@pytest.mark.parametrize(
    "bad", [b"\xf0", b"\xff", b"\xff\x09", b"\xff\x00\x09\0\0\0", b"\xff\x01\x09\x09", b"\xff\x02\0"]
)
def test_a_save_with_a_good_checksum_is_still_checked_move_by_move(tmp_path, bad):
    table = Table(boot(tmp_path / "model")).play(3)
    content = save_with(bytes(table.moves) + bad)
    put(tmp_path / "playing/explosiv.save", content)
    for notices in ([(DAMAGED, "explosiv")], []):
        store = boot(tmp_path)
        assert position(store.saves.resume(*store.saves.in_progress())) == position(table.history)
        store.flush()
        assert store.notices == notices
    (kept,) = put_aside(tmp_path)
    assert kept.startswith(content)


@pytest.mark.parametrize(
    "changes",
    [
        {"game": "boom"},
        {"game": "chess"},
        {"seats": [0] * 7},
        {"seats": [0, 9]},
        {"seats": 2},
        {"options": [0]},
        {"options": [0, 7]},
        {"seed": "x"},
        {"seed": 2**40},
        {"first": 5},
        {"serial": None},
        {"decks": {"0": ["no cards"]}},
        {"decks": []},
    ],
    ids=str,
)
def test_an_impossible_setup_is_put_aside(tmp_path, changes):
    put(tmp_path / "playing/explosiv.save", save_with(**changes))
    store = boot(tmp_path)
    assert not any(map(store.saves.resume, store.saves.in_progress()))
    assert (store.notices, store.saves.in_progress()) == ([(DAMAGED, "explosiv")], [])
    assert put_aside(tmp_path)[0].startswith(save_with(**changes))


def test_only_the_latest_damaged_files_are_kept(tmp_path):
    for number in range(12):
        put(tmp_path / "playing/boom.save", bytes([number]))
        assert boot(tmp_path).notices == [(DAMAGED, "boom")]
    assert put_aside(tmp_path) == [bytes([number]) for number in range(11, 3, -1)]


@pytest.fixture
def lived_in(tmp_path):
    """Return what a folder holds after a past game, a game that waits and one that is open."""
    store = boot(tmp_path)
    save_settings(store, volume=3)
    Table(store, final=[[1, 2], [3, 0], [0]]).play().file({1: RECORD, 7: RECORD})
    Table(store, "unstable", slot="unstable-even-7").play(2)
    Table(store, "boom").play(2)
    return contents(files_in(tmp_path))


@pytest.mark.parametrize("ending", [".dat", ".bak", ".page", ".twin"])
def test_a_damaged_index_or_record_comes_back_from_its_twin(tmp_path, lived_in, ending):
    for spoil in (lambda good: b"", lambda good: good[:-1], lambda good: good.replace(b":", b";"), None):
        is_index = ending in (".dat", ".bak")
        path = next(tmp_path.glob("*.bak" if is_index else "*.twin")).with_suffix(ending)
        bad = spoil and spoil(path.read_bytes())
        path.write_bytes(bad) if spoil else path.unlink()
        store = boot(tmp_path)
        assert [store.documents.progress(player, "explosiv") for player in (1, 7)] == [RECORD] * 2
        # A power cut can leave an index empty, or its second copy behind.
        assert store.notices == [(DAMAGED, "")] * bool(not is_index or (bad and ending == ".dat"))
        save_settings(store, volume=2)
        save_settings(store, volume=3)
        files = files_in(tmp_path)
        assert contents(files) == lived_in and files["settings.dat"] == files["settings.bak"]


def test_a_record_with_both_twins_damaged_starts_again(tmp_path, lived_in):
    (twin,) = tmp_path.glob("*.twin")
    for path in (twin, twin.with_suffix(".page")):
        path.write_bytes(path.read_bytes().replace(b"explosiv-7", b"explosiv-8"))
    for notices in ([(DAMAGED, "")], []):
        store = boot(tmp_path)
        assert [store.documents.progress(player, "explosiv") for player in (1, 7)] == [RECORD, {"levels": {}}]
        assert store.notices == notices
    assert b"1234" in put_aside(tmp_path)[0]


@pytest.mark.parametrize("noise", [b"noise", None])
def test_with_both_copies_of_the_index_lost_only_the_settings_are(tmp_path, lived_in, noise):
    for name in ("settings.dat", "settings.bak"):
        put(tmp_path / name, noise) if noise else (tmp_path / name).unlink()
    store = boot(tmp_path)
    assert (store.notices, store.saving) == ([(DAMAGED, "")], True)
    assert [player[0] for player in store.settings["players"]] == [1, 7]
    assert contents(files_in(tmp_path)) | {"settings": {"volume": 3}} == lived_in


def test_damage_in_one_game_spares_the_others_on_its_page(tmp_path, lived_in):
    (page,) = (path for path in tmp_path.glob("*.page") if b"unstable-even" in path.read_bytes())
    assert b'"explosiv"' in page.read_bytes()
    page.write_bytes(page.read_bytes().replace(b"unstable-even", b"unstable-oven"))
    store = boot(tmp_path)
    assert store.saves.describe("unstable-even-7") is None
    assert store.notices == [(DAMAGED, "unstable")]
    del lived_in["unstable-even-7"]
    assert contents(files_in(tmp_path)) == lived_in | {"order": ["boom"]}


def test_a_newer_folder_is_left_untouched_while_games_are_played(tmp_path, lived_in):
    put(tmp_path / "settings.dat", head(b"anything", version=4))
    put(tmp_path / "playing/explosiv.save", save_with())
    before = files_in(tmp_path)
    store = boot(tmp_path)
    assert (store.saves.in_progress(), store.saves.resume("boom")) == ([], None)
    save_settings(store, volume=1)
    table = Table(store).play().file({1: RECORD})
    assert list(store.saves.moves()) == table.moves
    assert not store.documents.remove_player(1, {})
    store.close()
    assert (store.notices, store.saving, files_in(tmp_path)) == ([(NEWER, "")], False, before)


def test_the_save_of_an_absent_game_is_kept(tmp_path):
    content = save_with(b"not ours to judge", game="sticks")
    put(tmp_path / "playing/sticks-even-7.save", content)
    store = boot(tmp_path)
    for _ in range(3):
        Table(store).file()
    assert (store.notices, store.saves.in_progress()) == ([], [])
    page, start, length = open_index(store.folder).find("sticks-even-7")
    assert (tmp_path / f"{page}.page").read_bytes()[start : start + length] == content


def test_strange_files_are_left_alone(tmp_path):
    names = ("finished/.DS_Store", "finished/1-notes.txt", "playing/boom copy.save", "my.page", "player.txt")
    strange = dict.fromkeys(names, b"\xff\xfe")
    for name, content in strange.items():
        put(tmp_path / name, content)
    store = Table(boot(tmp_path)).file().store
    before = files_in(tmp_path)
    assert strange.items() <= before.items()
    assert not store.notices and not boot(tmp_path).notices and files_in(tmp_path) == before


def test_an_old_folder_that_there_is_no_room_to_convert_loses_nothing(tmp_path, disk):
    put(tmp_path / "settings.dat", head(b'{"language": "fr"}'))
    put(tmp_path / "playing/explosiv.save", save_with())
    disk.room = 3
    store = boot(tmp_path)
    assert (store.notices, store.settings) == ([(NOT_SAVING, "")], {})
    disk.room = None
    save_settings(Table(store, "boom").store, language="es")
    store = boot(tmp_path)
    assert (store.settings, store.saves.in_progress()) == ({"language": "fr"}, ["explosiv-solo-1"])


@pytest.mark.parametrize("saves_before", [1, 25])
def test_play_goes_on_while_the_disk_is_full_and_is_saved_afterwards(tmp_path, disk, saves_before):
    table = Table(boot(tmp_path), seats=bytes(4)).play(saves_before)
    disk.room = 3
    table.store.settings["volume"] = 1
    save_settings(table.store)
    table.play(20)
    assert (table.store.saving, table.store.notices) == (False, [(NOT_SAVING, "")])
    table.store.close()
    assert position(table.store.saves.resume("explosiv")) == position(table.history)  # from memory
    disk.room = None
    table.store.flush()
    assert table.store.saving
    store = boot(tmp_path)
    assert position(store.saves.resume("explosiv")) == position(table.history)
    assert (store.settings, store.notices) == ({"volume": 1}, [])


@pytest.mark.parametrize("room", [0, 3])
def test_at_a_table_a_full_disk_is_tried_again_with_no_errand(tmp_path, disk, room):
    table = Table(boot(tmp_path), seats=bytes(4)).play(1)
    store, errand = table.store, table.store.errand
    store.errand = None
    for disk.room in (room, None):
        table.move()
        store.saves.keep_moves()
    assert store.notices == [(NOT_SAVING, "")]
    assert store.saving == (room == 0)  # half a write must be mended, which waits for a flush
    store.errand = errand
    store.close()
    assert position(boot(tmp_path).saves.resume("explosiv")) == position(table.history)


def test_unsaved_moves_take_bounded_memory(tmp_path, disk):
    table = Table(boot(tmp_path), seats=(NORMAL,) * 4)
    for _ in range(5):
        table.move()
    table.store.flush()
    disk.room = 0
    while len(table.moves) < 5000:
        table.move()
    assert len(table.store.saves.journal.steps()) == 4096
    disk.room = None
    table.store.flush()
    assert not table.store.saving  # a game with a gap in it must not be written
    assert position(boot(tmp_path).saves.resume("explosiv")) == resumed_position(table.setup, table.moves[:5])


def test_a_data_folder_that_cannot_exist_is_only_a_notice(tmp_path):
    put(tmp_path / "file", b"")
    store = Table(boot(tmp_path / "file/data")).play().store
    assert (store.saving, store.notices) == (False, [(NOT_SAVING, "")])


def test_nothing_is_ever_renamed(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "rename", None)
    monkeypatch.setattr(os, "replace", None)
    put(tmp_path / "playing/explosiv.save", save_with(b"\xf0"))
    store = boot(tmp_path)
    store.saves.resume("explosiv-solo-1")
    assert Table(store).play().file({1: RECORD}).play_on().store.documents.remove_player(1, {})
    assert store.saving
