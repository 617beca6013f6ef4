"""Deals again what a seat cannot know, and sees that nothing which reaches that seat changes.

A seat gets its view and the events, whether it sits at this console or at another.
"""

import random
from collections.abc import Iterator
from itertools import zip_longest

from ...engine import games
from ...engine.cards import piles
from ...engine.cards.game import CardGame
from ...engine.game import NOBODY, REVEALED, Game
from ...engine.setup import Setup
from .faults import Fault, at_caller, at_method
from .probes import Probe, secret_piles
from .random_games import describe, latest_events, legal_moves, setups, steps, view_of

_GAMES = 5
_MOVES = 60  # of each
_TWINS = 24
_FEWEST_VALUES = 5  # that a number must take, each a hidden card's, to be more than a coincidence


def nothing_leaks(name: str, probe: Probe) -> Iterator[Fault]:
    rng = random.Random(1)
    for setup in setups(name, _GAMES):
        if isinstance(game := games.deal(setup), CardGame):
            deals = [type(game)(Setup(name, setup.seats, setup.options, seed)) for seed in range(_TWINS)]
            yield from _named_cards(deals, "start", "at the deal")
        for history, move in steps(setup):
            if move is None or history.count == _MOVES:
                break
            game, when = history.game, describe(history)
            for seat in range(game.players):
                twin = game.copy()
                probe.scramble(twin, seat, rng)
                yield from (each._replace(example=when) for each in _compare(game, twin, seat, move))
            if isinstance(game, CardGame) and history.count % 6 == 0:
                yield from _named_cards(list(_twins_after(game, move, probe, rng)), "make", when)


def _compare(game: Game, twin: Game, seat: int, move: int) -> Iterator[Fault]:
    rules, is_mover = type(game), seat == game.to_move()
    if any(view_of(twin, viewer) != view_of(game, viewer) for viewer in (seat, NOBODY)):
        yield Fault(at_method(rules, "view"), "a view shows what its seat cannot know")
        return
    if is_mover and legal_moves(twin) != legal_moves(game):
        yield Fault(at_method(rules, "allows", "legal_moves"), "which moves are legal hangs on a hidden card")
    if twin.refusal(move):
        return
    game = game.copy()
    (gave_away, told), (also_gave_away, also_told) = _play(game, move), _play(twin, move)
    if view_of(game, seat) != view_of(twin, seat):
        if is_mover and not (gave_away | also_gave_away) & REVEALED:
            what = "a move tells its maker of a hidden card without REVEALED, so undo would let them peek"
            yield Fault(at_method(rules, "make", "apply"), what)
    elif told != also_told:
        where = next((one or other)[0] for one, other in zip_longest(told, also_told) if one != other)
        yield Fault(where, "an event tells everyone what not everyone's view shows")


def _play(game: Game, move: int) -> tuple[int, list[tuple[str, tuple[int, ...]]]]:
    """Return what a move gave away, and each event of the game's own with the line that added it."""
    told: list[tuple[str, tuple[int, ...]]] = []
    add = game.events.add

    def note(kind: int, seat: int, a: int = 0, b: int = 0) -> None:
        if kind < piles.SCORED or not isinstance(game, CardGame):
            told.append((at_caller(at_method(type(game))), (kind, seat, a, b)))
        add(kind, seat, a, b)

    vars(game.events)["add"] = note
    return game.play(move), told


def _twins_after(game: CardGame, move: int, probe: Probe, rng: random.Random) -> Iterator[CardGame]:
    for _ in range(_TWINS):
        twin = type(game)(game.setup)
        twin.state[:] = game.state
        probe.scramble(twin, game.to_move(), rng)
        if not twin.refusal(move):
            twin.play(move)
            yield twin


def _named_cards(twins: list[CardGame], method: str, when: str) -> Iterator[Fault]:
    """Find a number that all can see, and that in every twin is a card of the same hidden pile."""
    for label, values in _public_numbers(twins).items():
        if len(values) == len(twins) and len(set(values)) >= _FEWEST_VALUES:
            for pile in secret_piles(twins[0]):
                hidden = (twin.state[secret_piles(twin)[pile]] for twin in twins)
                if all(value in cards for value, cards in zip(values, hidden, strict=True)):
                    what = f"{label} holds a hidden card, and everyone sees it"
                    yield Fault(at_method(type(twins[0]), method), what, when)


def _public_numbers(twins: list[CardGame]) -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for twin in twins:
        own = twin.state[piles.OWN_BYTES : piles.STARTS]
        found = {f"`state[OWN_BYTES + {at}]`": value for at, value in enumerate(own)}
        for kind, _, a, b in latest_events(twin):
            if kind < piles.SCORED:
                found |= {f"`a` of event {kind}": a, f"`b` of event {kind}": b}
        for label, value in found.items():
            numbers.setdefault(label, []).append(value)
    return numbers
