"""`format2/data` was written by version 2 of the store. It must stay readable, so never write it anew."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from shortfuse.engine.setup import FIRST_RIVAL, PERSON
from shortfuse.firmware.players import roster
from shortfuse.tools.cli import main
from shortfuse.tools.files import save_archive
from shortfuse.tools.files.whole import write_folder
from support.saves import boot, contents, files_in, save_settings, statistics

DATA = Path(__file__).parent / "format2" / "data"


@pytest.fixture
def store(tmp_path):
    return boot(shutil.copytree(DATA, tmp_path / "data"))


def test_players_and_their_records(store):
    assert [(each.id, each.name, each.face) for each in roster(store.settings)] == [
        (1, "Dad", 0),
        (7, "Mum", 3),
    ]
    ladder = store.documents.progress(7, "explosiv")
    assert (ladder["levels"], ladder["rating"], ladder["climbed"]) == ({"5": [1, 1, 15, 1, 1]}, 1111, 1)
    assert store.documents.progress(7, "unstable")["beat"] == {"1": 1}
    assert store.documents.progress(1, "unstable")["levels"] == {"0": [1, 0, 56, 0, 0]}
    assert store.documents.progress(0, "unstable")["levels"] == {"0": [1, 1, 6, 1, 1]}
    assert not store.notices


def test_games_in_progress(store):
    assert store.saves.in_progress() == ["explosiv-solo-1", "boom-even-1"]
    assert store.saves.resume("explosiv-solo-1").count == 4
    assert store.saves.journal.tags == {"players": [1, 0], "rated": 1, "begun": 1, "helped": 1}
    boom = store.saves.resume("boom-even-1")
    assert (list(boom.setup.seats), boom.game.score(0), boom.game.score(1)) == (
        [FIRST_RIVAL + 1, PERSON],
        2,
        9,
    )
    assert not store.notices


def test_export(tmp_path):
    assert main(["export", "--data", str(DATA), str(tmp_path)]) == 0
    assert len(list(tmp_path.iterdir())) == 4


def document(content):
    """Read a head as docs/storage.md describes it, and not by the store."""
    return json.loads(content[7 : 6 + int.from_bytes(content[4:6], "little")])


def test_a_used_console_opens_whole(tmp_path):
    old = save_archive.read(DATA.parent / "used-console.zip")
    write_folder(tmp_path, old)
    store = boot(tmp_path)
    assert store.settings | {"medals": "000196-boom-196.save"} == document(old["settings.dat"])
    for player in (0, 1, *range(7, 14)):
        for game, record in document(old[f"player-{player}.dat" if player else "statistics.dat"]).items():
            kept = {name: value for name, value in record.items() if not name.startswith("counted")}
            assert store.documents.progress(player, game) == kept
    slots = store.saves.in_progress()
    assert [slot.replace("-solo-1", "").replace("retry-1", "retry") for slot in slots] == [
        slot for slot in old["playing/order"].decode().split() if f"playing/{slot}.save" in old
    ]
    assert len(slots) == 52 and len(store.saves.finished()) == 10
    assert main(["export", "--data", str(tmp_path), str(tmp_path / "out")]) == 0
    exported = b"".join(name.encode() + content for name, content in files_in(tmp_path / "out").items())
    assert hashlib.sha256(exported).hexdigest()[:16] == "104cd90f74ae4aad"  # as version 0.1.0 exports them
    assert not store.notices and not (tmp_path / "playing").exists()


def test_two_games_with_one_serial_are_both_exported(tmp_path):
    assert main(["export", "--data", str(DATA.parent / "new-old-new.zip"), str(tmp_path)]) == 0
    assert len(files_in(tmp_path)) == 3


def test_what_an_older_version_adds_to_a_converted_folder_is_taken_in(store):
    folder = Path(store.folder)
    save_settings(store, volume=1)
    before = contents(files_in(folder))
    older = files_in(DATA.parents[1] / "format1" / "data")
    write_folder(folder, {name: older[name] for name in older if not name.startswith("settings")})
    store = boot(folder)
    after = contents(files_in(folder))
    assert all(after[key] == before[key] for key in before if key != "order" and key[0] != "=")
    assert len(store.saves.in_progress()) == 2 + 3 and len(store.saves.finished()) == 2 + 2
    assert sum(row[0] for row in statistics(store, "unstable")) == 2
    assert not store.notices


@pytest.mark.parametrize("is_counted", [True, False])
def test_a_filing_that_lost_power_counts_once_for_everyone(tmp_path, is_counted):
    """Dad and Mum have counted their game of Unstable; the console, which comes last, perhaps has not."""
    old = files_in(DATA)
    old["playing/unstable.over"] = old.pop("finished/000002-unstable-2.save")
    write_folder(tmp_path, {name: old[name] for name in old if is_counted or "statistics" not in name})
    store = boot(tmp_path)
    assert store.saves.in_progress("unstable") == ["unstable"] * (not is_counted)
    if store.saves.resume("unstable"):
        records = {player: store.documents.progress(player, "unstable") for player in (0, 1, 7)}
        for record in records.values():
            record["levels"].setdefault("0", [0, 0, None, 0, 0])[0] += 1
        store.saves.file(records)
    assert [statistics(store, "unstable", player)[0][0] for player in (0, 1, 7)] == [1, 1, 1]
    assert len(store.saves.finished("unstable")) == 1
