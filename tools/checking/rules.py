"""Plays random games, and holds the rules to what the console expects of them."""

from collections.abc import Iterator

from ...engine import games
from ...engine.game import NO_SEAT, NOBODY, REVEALED, SHOWN, Game
from ..notation import notation_for
from ..records import RecordError, parse_record, write_record
from .faults import Fault, at_method
from .probes import Probe
from .random_games import (
    Stalled,
    describe,
    latest_events,
    legal_moves,
    moves_of,
    setups,
    steps,
    tables,
    view_of,
)

_FEWEST_GAMES = 30
_MOST_GAMES = 200
_MOST_EVENTS = 63  # of one move
_CLOSE_LOOKS = 300  # moves of each game


def games_end(name: str) -> Iterator[Fault]:
    rules = games.part(name, "rules").Rules
    if not games.facts(name).playable(games.facts(name).fewest_players, games.default_options(name)):
        yield Fault(at_method(rules), "`playable` refuses the fewest players with the default options")
    try:
        for setup in setups(name, min(max(len(tables(name)), _FEWEST_GAMES), _MOST_GAMES)):
            for history, move in steps(setup):
                if history.count < _CLOSE_LOOKS:
                    for methods, what in _flaws(history.game, move, history.count):
                        yield Fault(at_method(rules, *methods), what, describe(history))
    except Stalled as error:
        what, _, example = str(error).partition(": ")
        yield Fault(at_method(rules, "make", "apply"), what, example)


def _flaws(game: Game, move: int | None, count: int) -> Iterator[tuple[tuple[str, ...], str]]:
    playing = ("make", "apply")
    if len(game.state) != game.STATE_BYTES:
        yield playing, "the state is no longer STATE_BYTES long"
    if count and game.events.end - game.events.first > _MOST_EVENTS:
        yield playing, f"one move adds more than {_MOST_EVENTS} events"
    if any(not kind or NO_SEAT != seat >= game.players for kind, seat, _, _ in latest_events(game)):
        yield playing, "an event needs a kind from 1 up, and a seat of this table or NO_SEAT"
    if view_of(game, NOBODY, 0xA5) != view_of(game, NOBODY):
        yield ("view",), "`view` leaves some of its bytes as they were, which may be another seat's"
    if move is None:
        return
    if count % 8 == 0 and sorted(legal_moves(game)) != [
        each for each in range(256) if not game.refusal(each)
    ]:
        yield (
            ("legal_moves", "refusal", "allows"),
            "`legal_moves` must list once each move that is not refused",
        )
    twin, before = game.copy(), bytes(game.state)
    if legal_moves(twin) != legal_moves(game) or game.state != before:
        yield (
            ("allows", "legal_moves"),
            "the legal moves must follow from `state` alone, and leave it as it is",
        )
    gave_away = twin.play(move)
    if not isinstance(gave_away, int) or gave_away & ~(REVEALED | SHOWN):
        yield ("apply",), "`apply` must return 0, REVEALED, SHOWN or both"


def state_is_all(name: str) -> Iterator[Fault]:
    """Undo, hints and the computer all copy a game by its `state`."""
    for setup in setups(name, 6):
        twin = None
        for history, move in steps(setup):
            game = history.game
            if twin and (twin.state, latest_events(twin)) != (game.state, latest_events(game)):
                what = (
                    "a copy of `state` plays on differently: keep all that changes in it, and use no `random`"
                )
                yield Fault(at_method(type(game), "make", "apply"), what, describe(history))
                return
            twin = game.copy()
            if move is not None and not twin.refusal(move):
                twin.play(move)


def cards_are_conserved(name: str, probe: Probe) -> Iterator[Fault]:
    for setup in setups(name, 12):
        dealt = None
        for history, _ in steps(setup):
            found = +probe.cards(history.game)
            dealt = found if dealt is None else dealt
            if found != dealt:
                change = f"lost {[*(dealt - found).elements()]}, gained {[*(found - dealt).elements()]}"
                where = at_method(type(history.game), "make", "apply")
                yield Fault(where, "a move changes which cards there are", f"{describe(history)}: {change}")
                return


def records_read_back(name: str) -> Iterator[Fault]:
    notation = type(notation_for(name))
    where = at_method(notation, "read_action")
    for setup in setups(name, 6):
        moves = moves_of(setup)
        try:
            record = parse_record(write_record(setup, moves))
        except RecordError as error:
            yield Fault(where, "a record that was written is refused", str(error))
            return
        if record.moves != moves:
            yield Fault(where, "a record reads back as other moves", f"seed {setup.seed}")
