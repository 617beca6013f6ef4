"""`shortfuse mine-puzzles`: finds and proves a game's puzzles afresh, and writes them into the firmware."""

import argparse
from pathlib import Path

from ..errors import UserError
from ..lab.puzzles import chosen_games, tools_for
from ..lab.puzzles.rows import rows_file, write_rows
from ..records.game_setup import read_seed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", metavar="G", help="mine only this game's puzzles")
    parser.add_argument(
        "--seed", metavar="N", default="0", help="0, the default, gives the puzzles as shipped"
    )
    parser.add_argument(
        "--out", metavar="FILE", type=Path, help="write here, not over the firmware's puzzles"
    )


def run(args: argparse.Namespace) -> None:
    games, seed = chosen_games(args.game), read_seed(args.seed)
    if args.out and not args.game:
        raise UserError("a file holds one game's puzzles, so --out needs --game")
    for game in games:
        rows = list(tools_for(game).mine(seed))
        path = args.out or rows_file(game)
        write_rows(game, rows, path)
        print(f"Wrote {len(rows)} puzzles of {game} to {path}")
