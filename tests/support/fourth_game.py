"""A game that is not one of the three: tests/kit/fourth_game."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]
GAME = ROOT / "tests" / "kit" / "fourth_game"


def lay_over_a_copy(root):
    package = root / "shortfuse"
    for folder in ("engine", "firmware", "hw", "sim", "tools"):
        shutil.copytree(ROOT / folder, package / folder)
    shutil.copytree(GAME, package, dirs_exist_ok=True)
    games = package / "engine" / "games.py"
    games.write_text(games.read_text().replace('"boom")', '"boom", "sticks")'))
