"""Finds the words and art of the console and of each game."""

from collections.abc import Sequence
from pathlib import Path


def theme_files(firmware: Path, games: Sequence[str], game: str, name: str) -> list[Path]:
    """Return the files of this name that belong to a game, or to the console if `game` is "".

    The one in the top folder comes first. An optional part keeps its own in a folder below.
    """
    top = firmware / game
    found = sorted(top.rglob(name), key=lambda path: (path.parent != top, path))
    return [path for path in found if game or path.relative_to(top).parts[0] not in games]
