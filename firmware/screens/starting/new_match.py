"""Starts a new match: decides whether it is rated, and asks before it replaces another."""

from ....engine import games
from ....engine.native import const
from ....engine.setup import PERSON, Setup
from ... import routes
from ...players import GUEST, named_for_seats

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...console import Console
    from ...referee import Referee


def start_match(console: "Console", setup: Setup, slot: str, tags: "dict[str, Any]") -> None:
    """`tags` names at least the players."""
    store = console.store
    people = [seat for seat, level in enumerate(setup.seats) if level == PERSON]
    has_ratings = games.facts(setup.game).rivals
    if has_ratings and len(people) == 1 and tags["players"][people[0]] and not tags.get("chosen-deal"):
        tags["rated"] = 1

    def start() -> None:
        store.abandon(slot)
        routes.to_new_match(console, setup, slot, tags)

    if store.is_at_stake(slot):
        console.ask("setup.abandon", yes="key.give-up", no="key.keep", on_yes=start)
    elif slot in store.in_progress():
        console.ask("setup.replace", yes="key.replace", no="key.keep", on_yes=start)
    else:
        routes.to_new_match(console, setup, slot, tags)


def start_rematch(console: "Console", referee: "Referee", wins: "list[int]") -> None:
    """Deal again for those who sat down to the last game, and carry each one's wins along."""
    game = referee.setup.game
    seated = referee.tags.get("players") or named_for_seats(console.store.settings)
    seated = [GUEST if level else number for level, number in zip(referee.first_seats, seated)]
    tags = {
        "players": turned(game, seated, 1),
        "wins": turned(game, wins, 1),
        "open": referee.tags.get("open", 0),
    }
    seats = bytes(turned(game, list(referee.first_seats), 1))
    start_match(console, Setup(game, seats, referee.setup.options, console.system.entropy()), game, tags)


def turned(game: str, by_seat: "list[int]", turns: int) -> "list[int]":
    """Move everyone on by so many seats, in a game where the first seat is not worth the same as the rest."""
    turns = turns % len(by_seat) if games.facts(game).takes_turns_at_first_seat else 0
    return by_seat[len(by_seat) - turns :] + by_seat[: len(by_seat) - turns]
