"""Tells the player of trouble with the stored files."""

from ....engine.games import GAMES
from ....engine.native import const
from ..widgets.card import Card

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console


class Notice(Card):
    def __init__(self, console: "Console", code: int, game: str) -> None:
        say = console.canvas.say_nth
        pen = say("notice.game", code, GAMES.index(game)) if game in GAMES else say("notice", code)
        super().__init__(console, pen.copy())
