"""`shortfuse puzzles`: lists the puzzles that the device has, for a person or as lines of JSON."""

import argparse
import json

from ...engine.puzzle import Puzzle
from ..assets.english import say
from ..lab.puzzles import chosen_games, tools_for
from ..lab.puzzles.rows import read_puzzles
from ..records import write_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", metavar="G", help="list only this game's puzzles")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each puzzle")


def run(args: argparse.Namespace) -> None:
    report = _print_json if args.json else _print_text
    for game in chosen_games(args.game):
        for number, puzzle in enumerate(read_puzzles(game), 1):
            report(f"{game}-{number}", puzzle)


def _print_json(name: str, puzzle: Puzzle) -> None:
    game = puzzle.setup.game
    facts = {
        "id": name,
        "game": game,
        "grade": puzzle.grade,
        "record": write_record(puzzle.setup, puzzle.lead_up),
    }
    print(json.dumps({**facts, **tools_for(game).facts(puzzle), "solution": _solution(puzzle)}))


def _print_text(name: str, puzzle: Puzzle) -> None:
    game = puzzle.setup.game
    print(f"{name}, grade {puzzle.grade}: {say(game, f'theme.{puzzle.theme}')}")
    for line in (*tools_for(game).describe(puzzle), f"Solution: {'; '.join(_solution(puzzle))}"):
        print(f"  {line}")
    print()


def _solution(puzzle: Puzzle) -> list[str]:
    """Return the lines that the solution adds to the puzzle's record."""
    whole = write_record(puzzle.setup, puzzle.lead_up + puzzle.solution)
    return whole.removeprefix(write_record(puzzle.setup, puzzle.lead_up)).splitlines()
