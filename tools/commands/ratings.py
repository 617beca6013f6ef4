"""`shortfuse ratings`: rates the rivals and the levels from games between them."""

import argparse
import re
from pathlib import Path

from tqdm import tqdm

from ...engine import games
from ..arena import even_matches, options, ratings
from ..arena.match import Match, outcomes
from ..arena.shares import Share
from ..errors import UserError
from ..files.whole import write_file
from ..notation import notation_for
from ..records import game_setup


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", type=str.lower, help="default: each with rivals")
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="in each match (default 1000)")
    options.add_seed_and_jobs(parser)
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--write", action="store_true", help="put the ratings into engine/GAME/ladder.py")
    either.add_argument(
        "--even-matches",
        type=int,
        metavar="N",
        help="instead, see how N new players of each of five strengths fare in even matches",
    )


def run(args: argparse.Namespace) -> int:
    names = [game_setup.read_game(args.game)] if args.game else list(filter(ratings.rivals_of, games.GAMES))
    if args.game and len(ratings.rivals_of(args.game)) < 2:
        raise UserError(f"{args.game} has no ladder of rivals to rate")
    seed = game_setup.read_seed(args.seed)
    options.check_games("--games", args.games)
    if args.even_matches is not None:
        options.check_games("--even-matches", args.even_matches)
    options.check_jobs(args.jobs)
    port = options.find_port()

    for game in names:

        def duel(first: str, second: str, count: int, seed: int, game: str = game) -> list[int]:
            match = Match(game, (first, second), games.default_options(game), count, seed)
            played = []
            for outcome in outcomes(match, args.jobs, port):
                played.append((outcome.number, outcome.winners))
                bar.update()
            return [winners for _, winners in sorted(played)]

        with tqdm(desc=game, unit="game", mininterval=options.redraw_seconds()) as bar:
            if args.even_matches:
                lines = _try_even_matches(game, duel, args.even_matches, seed)
            else:
                lines = _rate(game, duel, args.games, seed, args.write)
        print("\n".join(lines), flush=True)
    return 0


def _rate(game: str, duel: ratings.Duel, count: int, seed: int, write: bool) -> list[str]:
    results = ratings.play_matches(game, duel, count, seed)
    rated = ratings.fit(results, count)
    lines = [f"{notation_for(game).title}: {count:,} games a match, seed {seed}"]
    lines += [f"{first:<9}against {second:<9}{_share(share)}" for (first, second), share in results.items()]
    assignments = {
        "RATINGS": tuple(rated[rival] for rival in ratings.rivals_of(game)),
        "LEVEL_RATINGS": tuple(rated[level] for level in ratings.LEVELS),
    }
    lines += [f"{name} = {values}" for name, values in assignments.items()]
    if write:
        path = Path(games.part(game, "ladder").__file__)
        write_file(path, _reassigned(path, assignments))
        lines.append(f"Written to {path}")
    return lines


def _reassigned(path: Path, assignments: dict[str, tuple[int, ...]]) -> str:
    source = path.read_text(encoding="utf-8")
    for name, values in assignments.items():
        source, found = re.subn(rf"(?m)^{name} = \([^()]*\)", f"{name} = {values}", source)
        if not found:
            raise UserError(f"{path} has no line `{name} = (...)` to replace with {values}")
    return source


def _try_even_matches(game: str, duel: ratings.Duel, careers: int, seed: int) -> list[str]:
    first = even_matches.SETTLING_GAMES + 1
    counted = f"games {first} to {first + even_matches.COUNTED_GAMES - 1}"
    lines = [f"{notation_for(game).title}: share of even matches won, {counted} of {careers} players each"]
    for name in even_matches.STAND_INS:
        lines.append(f"{name:<9}{_share(even_matches.stand_in_share(game, name, duel, careers, seed))}")
    return lines


def _share(share: Share) -> str:
    return f"{share.share:>6.1%}   {share.low:.1%} to {share.high:.1%}"
