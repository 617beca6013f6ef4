"""Writes a set-up and its moves as a record."""

from collections.abc import Iterable, Iterator

from ...engine.setup import Setup
from ..notation import notation_for
from .game_setup import describe_options, seat_name
from .record import start_game


def write_record(
    setup: Setup, moves: Iterable[int], comments: Iterable[str] = (), with_seats: bool = False
) -> str:
    """Return a record's text. A last action that is only begun has no line, and is left out."""
    notes = [f"# {line}".rstrip() for comment in comments for line in comment.splitlines()]
    return "\n".join([*notes, *_header(setup, with_seats), *_actions(setup, moves), ""])


def _header(setup: Setup, with_seats: bool) -> Iterator[str]:
    notation = notation_for(setup.game)
    yield f"game {setup.game}"
    if puzzle := notation.write_puzzle(setup):
        yield f"puzzle {puzzle}"
        return
    yield f"players {len(setup.seats)}"
    if with_seats:
        yield " ".join(["seats", *map(seat_name, setup.seats)])
    for option in describe_options(setup.game, setup.options):
        yield f"option {option}"
    yield f"seed {setup.seed}"
    if setup.first >= 0:
        yield f"first {setup.first + 1}"
    for pile, (word, cards) in enumerate(notation.piles.items()):
        names = {card: name for name, card in reversed(list(cards.items()))}
        for deck in setup.decks.get(pile, ()):
            yield " ".join([word, *(names[card] for card in deck)])


def _actions(setup: Setup, moves: Iterable[int]) -> Iterator[str]:
    notation = notation_for(setup.game)
    game, before = start_game(setup), start_game(setup)
    action = []
    for move in moves:
        game.play(move)
        action.append(move)
        if not game.midway():
            yield notation.write_action(before, action)
            before.state[:] = game.state
            action = []
