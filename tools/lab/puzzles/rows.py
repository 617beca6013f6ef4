"""A game's puzzles as they are kept: a row of hexadecimal bytes for each."""

from collections.abc import Iterable
from pathlib import Path

from ....engine import games
from ....engine.puzzle import Puzzle
from ...assets import rows
from ...assets.sources import theme_folder
from ...compiling import tree
from ...files.whole import write_file


def rows_file(game: str) -> Path:
    return theme_folder(tree.source_folder("firmware"), game) / "puzzles" / "puzzles.rows"


def read_rows(game: str) -> list[bytes]:
    return rows.read_rows(rows_file(game))


def read_puzzles(game: str) -> list[Puzzle]:
    return list(map(games.part(game, "puzzles").Puzzle, read_rows(game)))


def write_rows(game: str, mined: Iterable[bytes], path: Path | None = None) -> None:
    heading = f"# Made by `shortfuse mine-puzzles --game {game}`, and read by engine/{game}/puzzles.py."
    write_file(path or rows_file(game), "\n".join([heading, *(row.hex() for row in mined), ""]))
