"""Damaged files, files from a newer version, and a desktop folder that will not take a write."""

import builtins
import errno
import json
import os
import zlib

import pytest

from shortfuse.engine.setup import NORMAL
from shortfuse.firmware.store import DAMAGED, NEWER, NOT_SAVING
from support.saves import Table, boot, files_in, position, resumed_position, statistics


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
        assert position(store.resume("explosiv")) == position(table.history)
        store.flush()
        assert store.notices == notices
    assert list(files_in(tmp_path / "damaged").values()) == [content]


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
        {"decks": {"0": ["01"]}},
        {"decks": []},
    ],
    ids=str,
)
def test_an_impossible_setup_is_put_aside(tmp_path, changes):
    put(tmp_path / "playing/explosiv.save", save_with(**changes))
    store = boot(tmp_path)
    assert store.resume("explosiv") is None
    assert (store.notices, store.in_progress()) == ([(DAMAGED, "explosiv")], [])
    assert files_in(tmp_path) == {"damaged/0001-explosiv.save": save_with(**changes)}


def test_only_the_latest_damaged_files_are_kept(tmp_path):
    for number in range(12):
        put(tmp_path / "playing/boom.save", bytes([number]))
        assert boot(tmp_path).notices == [(DAMAGED, "boom")]
    assert list(files_in(tmp_path / "damaged").values()) == [bytes([number]) for number in range(4, 12)]


@pytest.mark.parametrize("name", ["settings.dat", "settings.bak", "statistics.dat", "statistics.bak"])
def test_damaged_settings_and_statistics_come_back_from_their_twin(tmp_path, name):
    store = Table(boot(tmp_path)).play().store
    store.settings["volume"] = 3
    store.save_settings()
    before, good = statistics(store, "explosiv"), (tmp_path / name).read_bytes()
    for bad in (b"", good[:-1], good[:6] + b"\3" + good[7:], good.replace(b":", b";"), head(b"[]")):
        put(tmp_path / name, bad)
        store = boot(tmp_path)
        assert (store.settings, statistics(store, "explosiv")) == ({"volume": 3}, before)
        assert store.notices == [(DAMAGED, "")]
        assert list(files_in(tmp_path / "damaged").values())[-1] == bad
        assert (tmp_path / name).read_bytes() == good


def test_with_both_twins_damaged_counting_starts_again(tmp_path):
    put(tmp_path / "statistics.dat", head(b'{"explosiv": {"counted": 1, "levels": {"2": [1]}}}'))
    put(tmp_path / "statistics.bak", b"noise")
    store = Table(boot(tmp_path)).play().store
    assert statistics(store, "explosiv")[NORMAL][0] == 1
    assert store.notices == [(DAMAGED, "")]
    assert len(files_in(tmp_path / "damaged")) == 2


@pytest.mark.parametrize("name", ["explosiv.save", "explosiv.over"])
def test_a_newer_save_is_left_untouched_while_its_game_is_played(tmp_path, name):
    put(tmp_path / "playing" / name, head(b"anything", version=3))
    put(tmp_path / "playing/explosiv.tail", b"anything")
    before = files_in(tmp_path)
    store = boot(tmp_path)
    assert (store.notices, store.in_progress()) == ([(NEWER, "explosiv")], [])
    assert store.is_locked("explosiv")
    assert store.resume("explosiv") is None
    table = Table(store).play()
    assert not store.saving
    assert list(store.moves()) == table.moves
    store.close()
    assert files_in(tmp_path) == before
    assert Table(store, "boom").store.saving


def test_newer_settings_statistics_and_finished_games_are_left_untouched(tmp_path):
    newer = dict.fromkeys(("settings.dat", "statistics.dat", "finished/000001-boom-1.save"), head(b"?", 3))
    for name, content in newer.items():
        put(tmp_path / name, content)
    store = boot(tmp_path)
    assert store.notices == [(NEWER, "")]
    store.settings["volume"] = 1
    store.save_settings()
    store.reset_statistics()
    for _ in range(11):
        Table(store).play()
    assert newer.items() <= files_in(tmp_path).items()


def test_strange_files_are_left_alone(tmp_path):
    strange = dict.fromkeys(("finished/.DS_Store", "finished/1-notes.txt", "playing/order"), b"\xff\xfe")
    for name, content in strange.items():
        put(tmp_path / name, content)
    store = boot(tmp_path)
    for _ in range(11):
        Table(store).play()
    del strange["playing/order"]
    assert strange.items() <= files_in(tmp_path).items()
    assert not store.notices


@pytest.mark.parametrize("saves_before", [1, 25])
def test_play_goes_on_while_the_disk_is_full_and_is_saved_afterwards(tmp_path, disk, saves_before):
    table = Table(boot(tmp_path), seats=bytes(4)).play(saves_before)
    disk.room = 3
    table.store.settings["volume"] = 1
    table.store.save_settings()
    table.play(20)
    assert (table.store.saving, table.store.notices) == (False, [(NOT_SAVING, "")])
    table.store.close()
    assert position(table.store.resume("explosiv")) == position(table.history)  # from memory
    disk.room = None
    table.store.flush()
    assert table.store.saving
    store = boot(tmp_path)
    assert position(store.resume("explosiv")) == position(table.history)
    assert (store.settings, store.notices) == ({"volume": 1}, [])


def test_unsaved_moves_take_bounded_memory(tmp_path, disk):
    table = Table(boot(tmp_path), seats=(NORMAL,) * 4)
    for _ in range(5):
        table.move()
    table.store.flush()
    disk.room = 0
    while len(table.moves) < 5000:
        table.move()
    assert len(table.store.journal.steps) < 4200
    disk.room = None
    table.store.flush()
    assert not table.store.saving  # a game with a gap in it must not be written
    assert position(boot(tmp_path).resume("explosiv")) == resumed_position(table.setup, table.moves[:5])


def test_a_data_folder_that_cannot_exist_is_only_a_notice(tmp_path):
    put(tmp_path / "file", b"")
    store = Table(boot(tmp_path / "file/data")).play().store
    assert (store.saving, store.notices) == (False, [(NOT_SAVING, "")])


def test_nothing_needs_a_rename_that_windows_refuses(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "rename", None)
    table = Table(boot(tmp_path)).play().play_on().play()
    assert table.store.saving
