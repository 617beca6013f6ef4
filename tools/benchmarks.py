"""`python -m shortfuse.tools.benchmarks`: Explosiv's computer against plain UCT, OpenSpiel or the solver."""

import argparse
import sys
from collections.abc import Callable
from importlib.util import find_spec
from math import sqrt
from statistics import mean, stdev

from tqdm import tqdm

from ..engine.chance import SEED_MASK
from ..engine.explosiv.solver import MOST_TURNS
from .arena.shares import share_of
from .errors import UserError
from .lab.baselines import rounds
from .records.game_setup import read_level

UCT_PLAYOUTS = 5_000  # more than Expert runs for any move
_MOST_PLAYOUTS = 50_000  # plain UCT's tree must fit the unix port's heap
_TURNS, _ROUNDS = 16, 5  # of a duel's round, and of its game


def _number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"expected a whole number from {low} to {high}")
        return int(text)

    return parse


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m shortfuse.tools.benchmarks")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, rival, playouts in (("uct", "plain UCT", UCT_PLAYOUTS), ("mcts", "OpenSpiel's MCTSBot", 1_000)):
        match = commands.add_parser(name, help=f"play single rounds against {rival}")
        match.add_argument(
            "--deals", type=_number(1, 10**6), default=100, help="each is played from both seats"
        )
        match.add_argument(
            "--playouts", type=_number(2, _MOST_PLAYOUTS), default=playouts, help="the rival's, a move"
        )
        match.add_argument("--seed", type=_number(0, SEED_MASK), default=0)
    test = commands.add_parser("random-sim", help="run OpenSpiel's random_sim_test on every set-up")
    test.add_argument("--games", type=_number(1, 10**6), default=10)
    exact = commands.add_parser("given-away", help="measure what a level gives away to the exact solver")
    exact.add_argument("--level", default="rival-12", help="it plays both seats; rival-12 by default")
    exact.add_argument("--games", type=_number(1, 10**6), default=20, help="each is five two-player rounds")
    exact.add_argument("--from-turn", type=_number(_TURNS + 1 - MOST_TURNS, _TURNS), default=3)
    exact.add_argument("--seed", type=_number(0, SEED_MASK), default=0)
    return parser


def _report(rival: rounds.Chooser, deals: int, seed: int) -> None:
    results = list(
        tqdm(rounds.play(rounds.script("expert.py"), rival, deals, seed), total=2 * deals, unit="round")
    )
    for label, part in (("first seat", results[::2]), ("second seat", results[1::2]), ("both", results)):
        _, share, low, high = share_of(sum(part), len(part))
        print(f"Expert, {label}: {share:.1%} of {len(part)} rounds ({low:.1%} to {high:.1%})")


def _report_given_away(level: str, games: int, first_turn: int, seed: int) -> None:
    lines = rounds.output_of("given_away.py", read_level("explosiv", level), seed, games, first_turn)
    losses = [list(map(int, line.split())) for line in tqdm(lines, total=_ROUNDS * games, unit="round")]
    for turn, lost in enumerate(zip(*losses, strict=True), first_turn):
        if any(lost):
            print(f"turn {turn}: {mean(lost):.2f}")
    totals = list(map(sum, losses))
    print(
        f"{level}, both seats, from turn {first_turn}: {mean(totals):.2f} points a round",
        f"(within {1.96 * stdev(totals) / sqrt(len(totals)):.2f} at 95%, over {len(totals)} rounds)",
    )


def main(argv: list[str] | None = None) -> None:
    args = _parser().parse_args(argv)
    if args.command == "given-away":
        _report_given_away(args.level, args.games, args.from_turn, args.seed)
        return
    if args.command == "uct":
        _report(rounds.script("plain_uct.py", args.playouts), args.deals, args.seed)
        return
    if not find_spec("pyspiel"):
        raise UserError('OpenSpiel is an extra. In a checkout, run: pip install ".[openspiel]"')
    from .lab.baselines import openspiel

    if args.command == "mcts":
        _report(openspiel.mcts_bot(args.playouts), args.deals, args.seed)
    else:
        for name in openspiel.random_sim_tests(args.games):
            print("passed:", name)


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
