"""Starts a new match in its players' slot, and asks before it replaces another."""

from ....engine import games
from ....engine.native import const
from ....engine.setup import PERSON, Setup
from ... import players, routes
from ...progress import SOLO, is_at_stake, seated_in, slot_of
from .briefing import brief

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...console import Console
    from ...referee import Referee


def start_match(console: "Console", setup: Setup, slot: str, tags: "dict[str, Any]") -> None:
    """`tags` names at least the players."""
    old = console.store.saves.describe(slot)

    def deal() -> None:
        if old:
            from ...progress.filing import give_up

            give_up(console, slot)
        routes.to_new_match(console, setup, slot, tags)

    def start() -> None:
        brief(console, setup, tags["players"], deal)

    if not old:  # not through `start`, as the stack is deep here
        brief(console, setup, tags["players"], deal)
    elif old.tags.get("ended") and "final" not in old.tags:  # its standings are still to be seen
        routes.to_saved_match(console, slot)
    else:
        console.canvas.pen.names[0] = players.names_of(console, players.among(console, seated_in(old.tags)))
        if is_at_stake(old.tags):
            console.ask("setup.abandon", yes="key.give-up", no="key.keep", on_yes=start)
        else:
            console.ask("setup.replace", yes="key.replace", no="key.keep", on_yes=start)


def start_free_game(console: "Console", setup: Setup, tags: "dict[str, Any]") -> None:
    """A player who is alone has a slot of their own."""
    people = [number for level, number in zip(setup.seats, tags["players"]) if level == PERSON]
    is_solo = len(people) == 1 and players.find(console, people[0])
    start_match(console, setup, slot_of(setup.game, SOLO, people[0]) if is_solo else setup.game, tags)


def start_rematch(console: "Console", referee: "Referee", wins: "list[int]") -> None:
    """Deal again for those who sat down to the last game, and carry each one's wins along."""
    game, levels = referee.setup.game, referee.first_seats
    seated = [players.GUEST if level else number for level, number in zip(levels, seated_in(referee.tags))]
    tags = {
        "players": turned(game, seated, 1),
        "wins": turned(game, wins, 1),
        "open": referee.tags.get("open", 0),
    }
    seats = bytes(turned(game, list(levels), 1))
    start_free_game(console, Setup(game, seats, referee.setup.options, console.system.entropy()), tags)


def turned(game: str, by_seat: "list[int]", turns: int) -> "list[int]":
    """Move everyone on by so many seats, in a game where the first seat is not worth the same as the rest."""
    turns = turns % len(by_seat) if games.facts(game).takes_turns_at_first_seat else 0
    return by_seat[len(by_seat) - turns :] + by_seat[: len(by_seat) - turns]
