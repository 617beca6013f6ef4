"""`shortfuse arena`: plays computer players against each other, and prints each one's share of the wins."""

import argparse
import json
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from ...engine import games
from ..arena.match import LEVELS, Match, outcomes
from ..arena.options import add_seed_and_jobs, check_games, check_jobs, find_port, redraw_seconds
from ..arena.records import write_game
from ..arena.shares import Share, shares
from ..errors import UserError
from ..notation import notation_for
from ..records import game_setup


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", type=str.lower, help=game_setup.either(games.GAMES))
    parser.add_argument(
        "--seats",
        required=True,
        metavar="LEVEL,LEVEL",
        type=str.lower,
        help=f"a level for each player: {', '.join(LEVELS)}, or rival-1, rival-2 and so on",
    )
    parser.add_argument("--games", type=int, default=100, metavar="N", help="how many to play (default 100)")
    add_seed_and_jobs(parser)
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME[=VALUE]",
        type=str.lower,
        help="an option of the game, as in a record; may be repeated",
    )
    parser.add_argument("--records", type=Path, metavar="DIR", help="write each game there, as a record")
    parser.add_argument("--json", action="store_true", help="print the result as one line of JSON")


def run(args: argparse.Namespace) -> int:
    match = _read_match(args)
    check_jobs(args.jobs)
    if args.records and args.records.exists() and not args.records.is_dir():
        raise UserError(f"{args.records} is a file; give --records a folder to write into")
    port = find_port()
    winners = []
    with (
        closing(outcomes(match, args.jobs, port)) as played,
        tqdm(played, total=match.games, unit="game", mininterval=redraw_seconds()) as bar,
    ):
        for outcome in bar:
            winners.append(outcome.winners)
            if args.records:
                write_game(args.records, match, outcome)
    result = shares(winners, len(match.entries))
    print(_as_json(match, result) if args.json else _as_table(match, result))
    return 0


def _read_match(args: argparse.Namespace) -> Match:
    game = game_setup.read_game(args.game)
    entries = tuple(args.seats.replace(",", " ").split())
    players = game_setup.read_players(game, str(len(entries)))
    options = bytearray(games.default_options(game))
    for option in args.option:
        name, _, word = option.partition("=")
        index, value = game_setup.read_option(game, name, word or None)
        options[index] = value
    game_setup.check_playable(game, players, bytes(options))
    check_games("--games", args.games)
    match = Match(game, entries, bytes(options), args.games, game_setup.read_seed(args.seed))
    match.levels()
    return match


def _as_json(match: Match, result: list[Share]) -> str:
    seats = [
        {
            "level": level,
            "share": round(each.share, 9),
            "low": round(each.low, 9),
            "high": round(each.high, 9),
        }
        for level, each in zip(match.entries, result, strict=True)
    ]
    return json.dumps({"games": match.games, "seats": seats})


def _as_table(match: Match, result: list[Share]) -> str:
    played = f"{match.games:,} game" + "s" * (match.games != 1)
    facts = [played, f"seed {match.seed}", *game_setup.describe_options(match.game, match.options)]
    lines = [
        f"{notation_for(match.game).title}: {', '.join(facts)}",
        "level       wins   share   95% interval",
    ]
    for level, each in zip(match.entries, result, strict=True):
        lines.append(f"{level:<8}{each.wins:>8.1f}{each.share:>8.1%}   {each.low:.1%} to {each.high:.1%}")
    return "\n".join(lines)
