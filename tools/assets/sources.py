"""Finds the words and art of the console and of each game."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ..outside import ADDED


def theme_folder(firmware: Path, game: str) -> Path:
    return ADDED[game] / "firmware" / game if game in ADDED else firmware / game


def theme_files(firmware: Path, games: Sequence[str], game: str, name: str) -> list[Path]:
    """Return the files of this name that belong to a game, or to the console if `game` is "".

    The one in the top folder comes first. An optional part keeps its own in a folder below.
    """
    top = theme_folder(firmware, game)
    found = sorted(_meant(top.rglob(name)), key=lambda path: (path.parent != top, path))
    return [path for path in found if game or path.relative_to(top).parts[0] not in games]


def pictures_beside(art: Path) -> list[Path]:
    """Return the PNGs that an art.txt may draw."""
    return sorted(_meant(art.parent.rglob("*.[pP][nN][gG]")))


def language_files(firmware: Path) -> list[Path]:
    return sorted(_meant((firmware / "languages").glob("*.txt")))


def _meant(paths: Iterable[Path]) -> Iterable[Path]:
    """Leave out what systems and editors put beside a file, such as `._de.txt` and `~$de.txt`."""
    return (path for path in paths if not path.name.startswith((".", "~")) and path.is_file())
