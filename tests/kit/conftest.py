import re
from pathlib import Path

import pytest

from shortfuse.tools.cli import main

WALK = Path(__file__).parents[2] / "docs" / "adding-a-game.md"
LISTING = re.compile(r"`(\w+/eights/[\w.]+)`[^\n]*\n\n```\w+\n(.*?)```", re.DOTALL)


@pytest.fixture
def fuse(tmp_path):
    """The game that `new-game` writes."""
    assert main(["new-game", str(tmp_path / "fuse")]) == 0
    return tmp_path / "fuse"


@pytest.fixture
def eights(tmp_path):
    """The template, changed as docs/adding-a-game.md says: each listing replaces the file named before it."""
    folder = tmp_path / "eights"
    assert main(["new-game", str(folder)]) == 0
    for path, listing in LISTING.findall(WALK.read_text()):
        (folder / path).write_text(listing)
    for translation in folder.rglob("words.*.txt"):
        translation.unlink()
    return folder
