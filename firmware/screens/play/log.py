"""The game so far. Only the latest events are in memory: older ones come of playing the save again."""

from ....engine import games
from ....engine.events import KEPT
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ...chrome import HEADER, UP_DOWN, footer, header
from ...screen import Screen, step_of
from ...style import BACKDROP, FOOTER
from ..widgets.story import Story

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console
    from .stage import Stage

_PAGE_EVENTS = const(56)  # more than a page takes, counting those that have no words


class Log(Screen):
    def __init__(self, console: "Console", match: "Stage") -> None:
        super().__init__(console)
        self._match = match
        events = match.game.events
        height = self.canvas.height - HEADER - FOOTER - 4
        self._story = Story(match.table, events, max(0, events.end - KEPT), HEADER + 2, height)

    def press(self, intent: int) -> None:
        story = self._story
        if intent == CONFIRM or intent == BACK:
            self.console.close()
        elif intent != MENU:
            story.scroll(step_of(intent))
            if story.bottom > story.events.end:
                self._replay_to(story.bottom + KEPT // 2 - _PAGE_EVENTS)
            elif story.first and story.bottom - story.first < _PAGE_EVENTS:
                self._replay_to(story.bottom)
            story.lay_out()

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(BACKDROP)
        header(canvas, "pause.log")
        self._story.draw(canvas)
        footer(canvas, UP_DOWN, "", "key.back")

    def _replay_to(self, end: int) -> None:
        story = self._story
        game = games.deal(self._match.history.setup)
        for move in self._match.referee.moves():
            if game.events.end >= end:
                break
            game.play(move)
        # A save that could not be written falls short, and then the log reaches no further back.
        story.events = game.events if game.events.end >= story.bottom else self._match.game.events
        story.first = max(0, story.events.end - KEPT)
        story.bottom = max(story.bottom, story.first + 1)
