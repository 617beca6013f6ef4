"""Games that live in folders of their own, outside the package. docs/adding-a-game.md gives the layout."""

from pathlib import Path

#: The folder of each game that this process has added.
ADDED: dict[str, Path] = {}
