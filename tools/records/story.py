"""Tells a record: as a story for a person, or as the few facts that a program wants."""

import textwrap
from collections.abc import Iterator
from functools import cache

from ...engine.game import NOBODY, Game
from ..notation import notation_for
from .game_setup import describe_options, either
from .record import Record, start_game

_WIDTH = 100


def result(record: Record) -> dict[str, object]:
    game = record.game
    over = game.to_move() == NOBODY
    return {
        "game": record.setup.game,
        "over": over,
        "to_move": None if over else game.to_move() + 1,
        "scores": [game.score(seat) for seat in range(game.players)],
        "winners": _winners(game),
    }


def story(record: Record) -> Iterator[str]:
    """Yield a title, then what happened, numbered as the record's moves are, then the standings."""
    setup = record.setup
    notation, game = notation_for(setup.game), start_game(setup)
    options = describe_options(setup.game, setup.options)
    yield f"{notation.title} for {game.players} players" + (f" ({', '.join(options)})" if options else "")
    yield ""

    @cache
    def paragraph(event: tuple[int, int, int, int]) -> list[str]:
        told = notation.tell(*event)
        return textwrap.wrap(told.removesuffix(".") + ".", _WIDTH) if told else []

    def news() -> list[str]:
        events = game.events
        return [line for number in range(events.first, events.end) for line in paragraph(events.get(number))]

    yield from _numbered("", news())
    count, told = 0, []
    for move in record.moves:
        game.play(move)
        told += news()
        if not game.midway():
            count += 1
            yield from _numbered(f"{count}.", told)
            told = []
    yield ""
    yield from _standings(game)


def _numbered(label: str, lines: list[str]) -> Iterator[str]:
    for line in lines:
        yield f"{label:>6} {line}"
        label = ""


def _winners(game: Game) -> list[int]:
    return [seat + 1 for seat in range(game.players) if game.winners() >> seat & 1]


def _standings(game: Game) -> Iterator[str]:
    winners = _winners(game)
    if not winners:
        yield f"The game is not over: seat {game.to_move() + 1} is to move. So far:"
    elif len(winners) == 1:
        yield f"Seat {winners[0]} wins."
    else:
        yield f"Seats {either(winners, 'and')} share the win."
    yield f"{'place':>7}{'seat':>6}{'score':>7}"
    for seat in sorted(range(game.players), key=game.place):
        yield f"{game.place(seat):>7}{seat + 1:>6}{game.score(seat):>7}"
