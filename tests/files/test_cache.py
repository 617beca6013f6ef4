"""Nothing in the cache is trusted, and nothing needs it."""

import shutil

import pytest

from shortfuse.tools.assets import assets_folder
from shortfuse.tools.compiling import tree
from shortfuse.tools.files.cache import cache_folder, cached_bytes, folder_holding
from support.command import shortfuse
from support.saves import files_in

DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "changed": lambda path: path.write_bytes(path.read_bytes()[:-1] + b"\xfe"),
    "removed": lambda path: path.unlink(),
    "now a folder": lambda path: (path.unlink(), path.mkdir()),
    "joined by another": lambda path: path.with_name("stray.mpy").write_bytes(b"x"),
}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SHORTFUSE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def damage_all(cache, how):
    files = [path for path in cache.rglob("*") if path.is_file()]
    assert files
    for path in files:
        DAMAGE[how](path)


def test_what_is_sound_is_made_once(cache):
    made = []
    for key in (b"a", b"b", b"a"):
        cached_bytes("kind", key, lambda key=key: made.append(key) or key)
    assert made == [b"a", b"b"]


@pytest.mark.parametrize("how", DAMAGE)
def test_damaged_code_and_folders_are_made_again(cache, how):
    files = {"pack.bin": b"pack", "deep/code.mpy": tree.compile_source("a.py", "x = 1", tree.CHIP_ARCH)}
    folder_holding("kind", files)
    damage_all(cache, how)
    assert tree.compile_source("a.py", "x = 1", tree.CHIP_ARCH) == files["deep/code.mpy"]
    assert files_in(folder_holding("kind", files)) == files


def test_a_cache_that_cannot_be_written_is_done_without(cache):
    cache.write_text("a file where the folder should be")
    assert tree.compile_source("a.py", "x = 1", tree.CHIP_ARCH).startswith(b"M")
    assert files_in(folder_holding("kind", {"a": b"1"})) == {"a": b"1"}


def test_play_starts_with_an_empty_pack_and_with_a_cache_that_it_cannot_write(tmp_path):
    assets_folder()
    cache = tmp_path / "cache"
    shutil.copytree(cache_folder() / "art", cache / "art")  # only to save time
    play = ("play", "--headless", "--lang", "en")
    assert shortfuse(*play, environment={"SHORTFUSE_CACHE": str(cache)}).returncode == 0
    damage_all(cache / "assets", "emptied")
    assert shortfuse(*play, environment={"SHORTFUSE_CACHE": str(cache)}).returncode == 0
    shutil.rmtree(cache / "assets")
    (cache / "assets").touch()
    assert shortfuse(*play, environment={"SHORTFUSE_CACHE": str(cache)}).returncode == 0
