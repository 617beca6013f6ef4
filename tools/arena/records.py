"""Writes a match's games as records, with every shuffle spelled out."""

from pathlib import Path

from ...engine.setup import Setup
from ..files.whole import write_file
from ..notation import notation_for
from ..records import game_setup, write_record
from ..records.record import start_game
from . import worker
from .match import Match, Outcome


class _WatchedSetup(Setup):
    """Notes each shuffle as the seed makes it."""

    def shuffle(self, cards: bytearray, start: int, count: int, number: int, pile: int = 0) -> None:
        super().shuffle(cards, start, count, number, pile)
        decks = self.decks.setdefault(pile, [])
        if number == len(decks):
            decks.append(bytes(cards[start : start + count]))


def write_game(folder: Path, match: Match, outcome: Outcome) -> None:
    """The file is named after all that decides the game, so that it can only replace its own twin."""
    options = game_setup.describe_options(match.game, match.options)
    words = [match.game, *match.entries, *options, f"seed {match.seed}", f"{outcome.number + 1:04}"]
    write_file(folder / f"{' '.join(words)}.txt".replace(" ", "-"), _record(match, outcome))


def _record(match: Match, outcome: Outcome) -> str:
    dealt = worker.numbered_setup(match.game, match.levels(), match.options, match.seed, outcome.number)
    setup = _WatchedSetup(dealt.game, dealt.seats, dealt.options, dealt.seed)
    if notation_for(match.game).draws_lots:
        setup.first = setup.first_seat()
    game = start_game(setup)
    for move in outcome.moves:
        game.play(move)
    seating = worker.seating(len(match.entries), outcome.number)
    seats = [f"Seat {seat}: {match.entries[entry]}" for seat, entry in enumerate(seating, 1)]
    return write_record(setup, outcome.moves, seats)
