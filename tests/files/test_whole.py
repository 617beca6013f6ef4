"""Whatever a command writes arrives whole or not at all."""

import os
import stat
import sys
from pathlib import Path

import pytest

from shortfuse.tools.cli import main
from shortfuse.tools.errors import UserError
from shortfuse.tools.files.whole import check_distinct, whole_file, write_file, write_folder
from support.command import shortfuse
from support.saves import files_in

posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="NOT TESTED: needs links and file size limits"
)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_an_interrupted_write_leaves_the_old_file_and_no_draft():
    write_file(Path("a/b.txt"), "old\n")
    with pytest.raises(KeyboardInterrupt), whole_file(Path("a/b.txt")) as draft:
        draft.write_text("ne")
        raise KeyboardInterrupt
    assert files_in(Path("a")) == {"b.txt": b"old\n"}


def test_a_folder_takes_all_of_its_files_or_none_and_keeps_other_peoples():
    write_folder(Path("out"), {"a": b"1", "z/mine": b"2"})
    with pytest.raises(UserError, match="z: it is a folder"):
        write_folder(Path("out"), {"a": b"3", "z": b"4"})
    assert files_in(Path("out")) == {"a": b"1", "z/mine": b"2"}
    write_folder(Path("out"), {"a": b"3"})
    assert files_in(Path("out")) == {"a": b"3", "z/mine": b"2"}


@posix_only
def test_a_link_stays_a_link_and_a_private_file_stays_private():
    write_file(Path("real"), "old")
    Path("real").chmod(0o600)
    Path("link").symlink_to("real")
    write_file(Path("link"), "new")
    assert (Path("real").read_text(), stat.S_IMODE(os.stat("real").st_mode)) == ("new", 0o600)
    with pytest.raises(UserError, match="--in and --out both name link"):
        check_distinct({"--in": Path("real"), "--none": None, "--out": Path("link")})


@posix_only
@pytest.mark.parametrize(("flag", "name"), [("--gif", "run.gif"), ("--screenshot", "last.png")])
def test_a_full_disk_leaves_the_old_picture(flag, name):
    import resource

    assert main(["play", "--headless", "--lang", "en"]) == 0  # fills the cache
    Path(name).write_bytes(b"old")
    done = shortfuse(
        *("play", "--headless", "--lang", "en", flag, name),
        environment={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert done.returncode == 1
    assert f"cannot write {name}" in done.stderr
    assert files_in(Path()) == {name: b"old"}


def test_two_outputs_may_not_share_a_name(capsys):
    assert main(["play", "--headless", "--gif", "x.gif", "--screenshot", "sub/../x.gif"]) == 1
    assert "--screenshot and --gif both name" in capsys.readouterr().err
    assert not list(Path().iterdir())
