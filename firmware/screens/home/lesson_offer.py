"""Offers each player a game's lesson, once."""

from ....engine.native import const
from ... import players, routes

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ...console import Console


def offer_lesson(console: "Console", on_skip: "Callable[[], None]") -> bool:
    """Tell whether there was anything to offer."""
    canvas, documents, game = console.canvas, console.store.documents, console.game
    player = players.current(console)
    record = documents.progress(player, game)
    # The first player's answer is a setting, as it was before there were others.
    is_first = player == players.FIRST_PLAYER
    was_offered = console.setting("offered." + game) if is_first else record.get("offered")
    if was_offered or record["levels"] or not canvas.has_phrase("lesson", 0):
        return False

    def answer(go_on: "Callable[[], None]") -> None:
        if is_first:
            console.change_setting("offered." + game, 1)
        else:
            documents.keep_progress(player, game, "offered", 1)
        go_on()

    def teach() -> None:
        routes.to_lesson(console, game)

    from ..widgets.card import Card

    canvas.pen.names[0] = players.name_of(console, player)
    card = Card(console, canvas.say("lesson.offer").copy())
    card.offer("key.lesson", "key.skip", lambda: answer(teach), lambda: answer(on_skip))
    console.open(card)
    return True
