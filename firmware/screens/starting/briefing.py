"""Teaches a rule that holds only for N seats, before a player's first game with so many.

A game that has one gives the phrases `briefing-title.N` and `briefing.N`, and the sprite `briefing.N`.
"""

from ....engine.native import const
from ....engine.setup import PERSON
from ....hw.intents import BACK, CONFIRM
from ... import players, sounds
from ...chrome import footer
from ...screen import Screen
from ..widgets.page import draw_page

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ....engine.setup import Setup
    from ...canvas import Canvas
    from ...console import Console


def brief(console: "Console", setup: "Setup", seated: "list[int]", start: "Callable[[], None]") -> None:
    """Start a game, at once unless it has such a rule and someone who has yet to meet it."""
    documents, seats = console.store.documents, len(setup.seats)
    key = "briefed-%d" % seats
    unbriefed = []
    if console.canvas.has_phrase("briefing", seats):
        people = [number for level, number in zip(setup.seats, seated) if level == PERSON]
        people = players.among(console, people) or [players.GUEST] * bool(people)
        unbriefed = [number for number in people if not documents.progress(number, setup.game).get(key)]

    def go_on() -> None:
        documents.keep({(number, setup.game): {key: 1} for number in unbriefed})
        start()

    if unbriefed:
        console.open(Briefing(console, seats, go_on))
    else:
        start()


class Briefing(Screen):
    def __init__(self, console: "Console", seats: int, go_on: "Callable[[], None]") -> None:
        super().__init__(console)
        self._seats = seats
        self._go_on = go_on

    def press(self, intent: int) -> None:
        if intent == CONFIRM:
            self.console.sound(sounds.ACCEPT)
            self._go_on()
        elif intent == BACK:
            self.console.sound(sounds.CANCEL)
            self.console.close()

    def draw(self, canvas: "Canvas") -> None:
        draw_page(canvas, "briefing-title", "briefing", self._seats, canvas.height - canvas.footer)
        footer(canvas, 0, "key.play", "key.back")
