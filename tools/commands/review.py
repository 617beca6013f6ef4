"""`shortfuse review`: weighs every move of a record, as the device's review does."""

import argparse
import json
from collections.abc import Iterator
from typing import NamedTuple

from ...engine import games
from ...engine.game import NOBODY
from ...engine.review import Action, Review
from ..assets.english import say
from ..notation import notation_for
from ..records import Record, RecordError, read_record


class _Weighed(NamedTuple):
    """The keys of a move's JSON."""

    line: int
    seat: int | None
    move: str
    best: str
    loss: int
    proven: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", metavar="RECORD", help="a game record, as plain text")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each move")


def run(args: argparse.Namespace) -> int:
    try:
        record = read_record(args.record)
    except RecordError as error:
        if not args.json:
            raise
        print(json.dumps({"file": args.record, "error": {"line": error.line, "reason": error.reason}}))
        return 1
    review = Review(record.setup, bytearray(games.facts(record.setup.game).scratch_bytes))
    if args.json:
        for _, weighed in _weigh_all(record, review):
            print(json.dumps(weighed._asdict()), flush=True)
    else:
        _print_text(record, review)
    return 0


def _weigh_all(record: Record, review: Review) -> Iterator[tuple[Action, _Weighed]]:
    notation = notation_for(record.setup.game)
    for action in review.actions(record.moves):
        for _ in review.weigh(action):
            pass
        verdict = action.verdict
        move, best = (notation.write_action(review.before, moves) for moves in (action.moves, verdict.best))
        seat = None if action.seat == NOBODY else action.seat + 1
        yield (
            action,
            _Weighed(record.line_numbers[action.start], seat, move, best, verdict.loss, verdict.proven),
        )


def _print_text(record: Record, review: Review) -> None:
    game = record.setup.game
    print(f"{notation_for(game).title}: a loss is in the game's points, and ~ marks an estimate.\n")
    print(f"{'line':>5} {'seat':>4} {'loss':>4}  move")
    told = {}
    for action, weighed in _weigh_all(record, review):
        loss, advice = f"{'' if weighed.proven else '~'}{weighed.loss}", ""
        if weighed.loss:
            why = say(game, f"{review.phrases}.{action.verdict.why}", action.verdict.value)
            advice = f"Better: {weighed.best}. {why}".rstrip()
            cost = f"{weighed.loss} (proven)" if weighed.proven else f"about {weighed.loss}"
            told[action] = f"line {weighed.line}: {weighed.move} cost {cost}. {advice}"
        row = f"{weighed.line:>5} {weighed.seat or '':>4} {loss:>4}  {weighed.move:<8} {advice}"
        print(row.rstrip(), flush=True)
    for seat, points in enumerate(review.turning_points):
        print(
            f"\nSeat {seat + 1}'s turning points:"
            if points
            else f"\nNo mistake was found of seat {seat + 1}'s."
        )
        for action in points:
            print(f"  {told[action]}")
