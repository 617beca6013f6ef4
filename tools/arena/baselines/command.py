"""`python -m shortfuse.tools.benchmarks`: Explosiv's Expert against plain UCT, or against OpenSpiel."""

import argparse
import sys
from collections.abc import Callable
from importlib.util import find_spec

from tqdm import tqdm

from ....engine.chance import SEED_MASK
from ...errors import UserError
from ..shares import share_of
from . import rounds

UCT_PLAYOUTS = 5_000  # more than Expert runs for any move
_MOST_PLAYOUTS = 50_000  # plain UCT's tree must fit the unix port's heap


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
    return parser


def _report(rival: rounds.Chooser, deals: int, seed: int) -> None:
    results = list(
        tqdm(rounds.play(rounds.script("expert.py"), rival, deals, seed), total=2 * deals, unit="round")
    )
    for label, part in (("first seat", results[::2]), ("second seat", results[1::2]), ("both", results)):
        _, share, low, high = share_of(sum(part), len(part))
        print(f"Expert, {label}: {share:.1%} of {len(part)} rounds ({low:.1%} to {high:.1%})")


def main(argv: list[str] | None = None) -> None:
    args = _parser().parse_args(argv)
    if args.command == "uct":
        _report(rounds.script("plain_uct.py", args.playouts), args.deals, args.seed)
        return
    if not find_spec("pyspiel"):
        raise UserError('OpenSpiel is an extra. In a checkout, run: pip install ".[openspiel]"')
    from . import openspiel

    if args.command == "mcts":
        _report(openspiel.mcts_bot(args.playouts), args.deals, args.seed)
    else:
        for name in openspiel.random_sim_tests(args.games):
            print("passed:", name)


def run() -> None:
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
