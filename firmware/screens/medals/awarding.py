"""Finds medals by replaying the finished games that are kept, and adds them to their players' records.

Going over a game twice does no harm. So a setting that names the last one done is written after the medals,
and whatever a power cut interrupts is done the next time.
"""

from ....engine import games, modules
from ....engine.game import IllegalMove
from ....engine.native import const
from ....engine.setup import PERSON
from ... import players

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from ....engine.setup import Setup
    from ...console import Console
    from ...store import Store

    Award = tuple[int, str, int]  # a player, a game and a medal

_DONE = const("medals")  # the setting
_SLICE = const(4)  # moves
_MOST_MEDALS = const(30)  # of one game


def award(console: "Console", news: "list[Award]") -> "Iterator[int]":
    """Yield 0 every few milliseconds, and add each medal that is new to `news`."""
    store = console.store
    for name in _games_to_do(store, console.setting(_DONE) or ""):
        yield 0
        played = None
        with store.errand:
            from ...store import finished

            played = finished.read(store, name)
            del finished  # or its code would stay in memory with this generator
        if played and played[1].get("players") and not played[1].get("helped"):
            setup, tags, moves, _ = played
            earned = yield from _replay(setup, moves)
            for level, player, medals in zip(setup.seats, tags["players"], earned):
                if medals and level == PERSON and players.find(console, player):
                    yield 0
                    news += _keep(store, player, setup.game, medals)
        if not store.saving:
            return
        console.change_setting(_DONE, name)


def _games_to_do(store: "Store", done: str) -> "list[str]":
    """Return their files, the oldest first. Each name opens with a number that rises."""
    names: "list[str]" = []
    with store.errand:
        from ...store import finished

        for game in games.GAMES:
            names += finished.names(store, game)
    names.sort()
    is_renumbered = names and done > names[-1]  # as when the folder has been emptied
    return [name for name in names if name > done or is_renumbered]


def _replay(setup: "Setup", moves: bytes) -> "Generator[int, None, list[int]]":
    """Return a bit for each medal that each seat earned, and leave no more code loaded than there was."""
    earned = [0] * len(setup.seats)
    scope = modules.borrowed("engine")
    if games.facts(setup.game).medals:
        yield 0
        game = games.deal(setup)
        part = games.part(setup.game, "medals")

        def note(seat: int, medal: int, figure: int) -> None:
            if figure >= part.NEEDED[medal]:
                earned[seat] |= 1 << medal

        feats, seen = part.Feats(game, note), 0
        for count, move in enumerate(moves):
            if count % _SLICE == 0:
                yield 0
            try:
                game.play(move)
            except IllegalMove:  # a save that was put there from outside
                break
            while seen < game.events.end:
                feats.see(*game.events.get(seen))
                seen += 1
    scope.give_back()
    return earned


def _keep(store: "Store", player: int, game: str, medals: int) -> "list[Award]":
    """Return those that are new, unless the flash has failed: then they wait for the next time."""
    had = 0
    with store.errand:  # one for both, as they share modules
        had = store.progress(player, game).get("medals", 0)
        if medals & ~had and store.saving:  # a record that could not be read is not an empty one
            store.keep_progress(player, game, "medals", had | medals)
    new = medals & ~had if store.saving else 0
    return [(player, game, medal) for medal in range(_MOST_MEDALS) if new >> medal & 1]
