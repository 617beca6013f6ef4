"""`shortfuse progress`: what each player has done in each game."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from ...engine import games, rating
from ...firmware.players import roster
from ...firmware.store.index import Index
from ...firmware.store.opening import are_sound_settings
from ...firmware.store.paths import RECORD, game_of, owner_of, record_key
from ...firmware.store.records import read_record
from ..errors import UserError
from ..files.conversion import converted, read_data

_UNNAMED = "You"
Figures = dict[str, int]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        help="a data folder, a backup or a .zip of saves (default: the simulator's)",
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each player")


def run(args: argparse.Namespace) -> int:
    damaged: list[str] = []
    with converted(read_data(args.data), damaged.append) as index:
        settings = json.loads(index.settings)
        if not are_sound_settings(settings):
            raise UserError("the list of players is damaged")
        for player in roster(settings):
            name = player.name or _UNNAMED
            figures = _figures_by_game(index, player.id, name, damaged)
            print(json.dumps({"name": name, "games": figures}) if args.json else _line(name, figures))
    for what in damaged:
        print(f"shortfuse: {what} is damaged", file=sys.stderr)
    return 1 if damaged else 0


def _figures_by_game(index: Index, player: int, name: str, damaged: list[str]) -> dict[str, Figures]:
    """Take in games that are not installed here too, after those that are."""
    recorded = {game_of(key[1:]) for key in index.marked(RECORD) if owner_of(key) == player}
    figures = {}
    for game in [*(game for game in games.GAMES if game in recorded), *sorted(recorded - set(games.GAMES))]:
        if record := read_record(index, record_key(player, game))[0]:
            figures[game] = _figures(record)
        else:
            damaged.append(f"{name}'s record of {game}")
    return figures


def _figures(record: dict[str, Any]) -> Figures:
    rows = record["levels"].values()
    return {
        "rating": record.get("rating", rating.FIRST_RATING),
        "rungs": record.get("climbed", 0),
        "medals": record.get("medals", 0).bit_count(),
        "puzzles": int(record.get("puzzles", {}).get("solved") or "0", 16).bit_count(),
        "played": sum(row[0] for row in rows),
        "won": sum(row[1] for row in rows),
    }


def _line(name: str, figures_by_game: dict[str, Figures]) -> str:
    parts = [
        f"{game}: " + ", ".join(f"{what} {figure}" for what, figure in figures.items())
        for game, figures in figures_by_game.items()
    ]
    return f"{name}  {'; '.join(parts) or 'nothing yet'}"
