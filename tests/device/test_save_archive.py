import io
import os
import signal
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shortfuse.tools.errors import UserError
from shortfuse.tools.files import save_archive, saved_data
from support.saves import Table, boot, contents, files_in

DATA = files_in(Path(__file__).parents[1] / "store" / "format1" / "data")
GOOD = {"settings.dat": DATA["settings.dat"]}
seeded = settings(max_examples=150, derandomize=True, deadline=None)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return content.getvalue()


def head(version):
    start = b"FUSE" + struct.pack("<HB", 3, version) + b"{}"
    return start + struct.pack("<I", zlib.crc32(start))


def with_entry_field(content, offset, value):
    """Change a field of the last entry in a zip's directory."""
    at = content.rindex(b"PK\1\2") + offset
    return content[:at] + value + content[at + len(value) :]


@pytest.mark.parametrize("prefix", ["", "./", "my saves/", "my saves\\", "shortfuse-data/"])
def test_a_folder_zipped_by_any_desktop_reads_the_same(prefix):
    litter = {"__MACOSX/._x": b"x", f"{prefix}.DS_Store": b"x", f"{prefix}playing/": b""}
    content = zipped({prefix + name: data for name, data in DATA.items()} | litter)
    assert save_archive.from_bytes(content, "saves.zip") == DATA


REFUSED = {
    "not a zip": b"\x89PNG",
    "cut short": zipped(DATA)[:-30],
    "damaged or": zipped(GOOD, zipfile.ZIP_STORED).replace(b"FUSE", b"MUSE"),
    "over 5 MB": b"PK" + bytes(save_archive.MOST_ARCHIVE_BYTES),
    "4 MB": zipped(GOOD | {"bomb": bytes(saved_data.MOST_BYTES)}),
    "CRC": with_entry_field(zipped(GOOD | {"bomb": bytes(2**23)}), 24, struct.pack("<I", 10)),
    "1000 files": zipped(GOOD | {str(number): b"" for number in range(1000)}),
    "deep": zipped(GOOD | {"a/" * 20 + "b": b""}),
    r"'\.\./x' would lie outside": zipped(GOOD | {"..\\x": b""}),
    "'/x' would lie outside": zipped(GOOD | {"/x": b""}),
    "'C:x' would lie outside": zipped(GOOD | {"C:x": b""}),
    "twice": zipped(GOOD | {"./settings.dat": b""}),
    "password": with_entry_field(zipped(GOOD), 8, b"\1"),
    "unusual": zipped(GOOD, zipfile.ZIP_BZIP2),
    "no saves": zipped({"boom.save": DATA["playing/boom.save"]}),
    "holds no saves or": zipped({"crash.txt": b"Traceback", "damaged/1-settings.dat": head(2)}),
    "newer Short Fuse": zipped(GOOD | {"playing/boom.save": head(200)}),
    "none of its saves": zipped({"settings.dat": head(200)[:-1]}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(cause):
    with pytest.raises(UserError, match=f"saves.zip .*{cause}"):
        save_archive.from_bytes(REFUSED[cause], "saves.zip")


def test_files_of_kinds_to_come_and_a_damaged_one_among_good_ones_are_kept():
    files = GOOD | {"players/1.dat": head(1), "playing/boom-ladder.save": head(1), "statistics.dat": b"FUSE"}
    assert save_archive.from_bytes(save_archive.to_bytes(files), "saves.zip") == files


@pytest.fixture
def archive(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    save_archive.write(tmp_path / "saves.zip", DATA)
    return tmp_path / "saves.zip"


def test_what_is_played_is_written_back_even_after_ctrl_c(archive):
    with pytest.raises(KeyboardInterrupt), save_archive.opened(archive) as opened:
        folder = opened.folder
        assert files_in(folder) == DATA
        (folder / "playing" / "order").write_bytes(b"boom")
        (folder / ".lock").touch()
        raise KeyboardInterrupt
    assert save_archive.read(archive) == DATA | {"playing/order": b"boom"}
    assert list(archive.parent.iterdir()) == [archive]


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="NOT TESTED: no signals")
def test_a_sitting_that_is_killed_loses_no_more_than_a_folder_would(tmp_path):
    keys, archive = tmp_path / "keys.txt", tmp_path / "saves.zip"
    keys.write_text("a wait 900 " * 20_000)
    command = [sys.executable, "-m", "shortfuse.tools", "play", "--headless", "--lang", "en", "--keys", keys]
    (tmp_path / "temp").mkdir()
    environment = os.environ | {"TMPDIR": str(tmp_path / "temp")}
    with subprocess.Popen([*command, "--data", archive], env=environment) as process:
        while process.poll() is None and not (
            archive.exists() and contents(save_archive.read(archive))["order"]
        ):
            time.sleep(0.05)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    assert contents(save_archive.read(archive))["order"]


def test_every_change_reaches_the_archive_at_the_next_step(archive):
    with save_archive.opened(archive) as opened:
        table = Table(boot(opened.folder), "boom")
        for _ in range(30):
            table.play(1)
            opened.keep_up()
            assert save_archive.read(archive) == files_in(opened.folder)


def test_a_new_archive_is_made_once_there_is_something_to_keep(archive):
    archive.unlink()
    with save_archive.opened(archive):
        pass
    assert not archive.exists()
    with save_archive.opened(archive) as opened:
        (opened.folder / "settings.dat").write_bytes(GOOD["settings.dat"])
    assert save_archive.read(archive) == GOOD


def test_a_copy_of_a_whole_board_is_not_played_on(archive):
    save_archive.write(archive, {"shortfuse-data/settings.dat": GOOD["settings.dat"], "mine.py": b"pass"})
    with pytest.raises(UserError, match="whole board"), save_archive.opened(archive):
        pass


def test_of_two_players_on_one_archive_neither_loses_a_game(archive):
    with pytest.raises(UserError, match="Your saves are in"), save_archive.opened(archive) as first:
        (first.folder / "crash.txt").write_bytes(b"first")
        with save_archive.opened(archive) as second:
            (second.folder / "crash.txt").write_bytes(b"second")
    assert save_archive.read(archive)["crash.txt"] == b"second"
    assert files_in(first.folder) == DATA | {"crash.txt": b"first"}


NAMES = st.text("aA:é .\\\udcff", min_size=1, max_size=3) | st.sampled_from(["con", "nul.txt", "é" * 127])
PATHS = (
    st.lists(NAMES, min_size=1, max_size=3).map("/".join).filter(lambda path: not saved_data.is_litter(path))
)


@seeded
@given(st.dictionaries(PATHS, st.binary(max_size=8), max_size=8))
def test_whatever_is_written_reads_back_under_names_that_cannot_clash(extra):
    files = saved_data.made_portable(DATA | extra)
    assert files.items() >= DATA.items()
    assert sorted(files.values()) == sorted((DATA | extra).values())
    assert not any(b.lower().startswith(a.lower() + "/") for a in files for b in files)
    assert save_archive.from_bytes(save_archive.to_bytes(files), "saves.zip") == files


@seeded
@given(st.lists(st.tuples(st.integers(0, 999), st.binary(min_size=1, max_size=4)), max_size=4))
def test_a_changed_archive_is_read_or_refused(changes):
    content = bytearray(save_archive.to_bytes(GOOD | {"playing/order": b"boom"}))
    for at, junk in changes:
        at %= len(content)
        content[at : at + len(junk)] = junk
    try:
        files = save_archive.from_bytes(bytes(content), "saves.zip")
    except UserError as error:
        assert "saves.zip" in str(error)
    else:
        assert files["settings.dat"] == GOOD["settings.dat"]
