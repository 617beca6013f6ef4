"""Takes a game out of its slot and into the records. The store does both at once, or neither."""

from ...engine import games, modules
from ...engine.native import const
from .. import players
from . import is_at_stake
from .results import Result, final_of, given_up

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator

    from ..console import Console
    from ..referee import Referee
    from .results import Record

    Award = tuple[int, int]  # a player and a medal


def file_game(console: "Console", referee: "Referee") -> "Generator[int, None, list[Award]]":
    """File a game that has ended, yielding 0 every few milliseconds. Return the medals that are new."""
    store, tags, setup = console.store, referee.tags, referee.setup
    journal = store.saves.journal
    if not journal or journal.is_filed:
        return []
    records: "dict[int, Record]" = {}
    news: "list[Award]" = []
    counts = not tags.get("played-on")  # or else it has been counted, and that result stands
    if counts:
        medals = games.facts(setup.game).medals
        earned = [0] * len(setup.seats)
        if medals and tags.get("players") and not tags.get("helped"):
            yield 0
            from .medals import find_medals

            earned = yield from find_medals(setup, referee.moves())
        referee.tag("final", final_of(referee.game, referee.first_seats))
        result = Result(setup.game, referee.first_seats, tags, referee.game.beats(0, 1))
        yield 0
        modules.load("firmware.store.records")  # once, and not for each record
        yield 0
        for seat, player, record in _counted(console, setup.game, result):
            records[player] = record
            new = earned[seat] & ~record.get("medals", 0) if player else 0
            if new:
                record["medals"] = record.get("medals", 0) | new
                news += [(player, medal) for medal in range(medals) if new >> medal & 1]
            yield 0
    store.saves.file(records, counts)
    while store.job:
        yield 0
    return news if journal.is_filed else []


def give_up(console: "Console", slot: str) -> None:
    """Count what there is to count of the game in a slot, which another is about to replace.

    That is a loss if it is at stake, or its result if it has one that the flash would not file.
    """
    saves = console.store.saves
    save = saves.describe(slot)
    if not save or save.tags.get("played-on"):
        return
    game, tags = save.setup.game, dict(save.tags)
    if is_at_stake(tags):
        tags["final"] = given_up(save.first_seats)
    if "final" in tags:
        result = Result(game, save.first_seats, tags, games.deal(save.setup).beats(0, 1))
        saves.remove(slot, {player: record for _, player, record in _counted(console, game, result)})


def _counted(
    console: "Console", game: str, result: Result
) -> "Generator[tuple[int, int, Record], None, None]":
    """Yield a seat, its player and their record with the result added; and last the console's, as GUEST's."""
    documents = console.store.documents
    for seat in result.people:
        player = result.seated[seat]
        if players.find(console, player):
            record = documents.progress(player, game)
            result.add_to_player(record, seat)
            yield seat, player, record
    if result.people:
        record = documents.progress(players.GUEST, game)
        result.add_to_console(record)
        yield 0, players.GUEST, record
