"""The game so far. Only the latest events are in memory: older ones come of playing the save again."""

from ....engine.events import KEPT
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ...chrome import UP_DOWN, footer, header
from ...screen import Screen, step_of
from ...style import BACKDROP
from ..widgets.story import Story

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ....engine.events import Events
    from ...canvas import Canvas
    from .stage import Stage

_PAGE_EVENTS = const(56)  # more than a page takes, counting those that have no words


class Log(Screen):
    def __init__(self, stage: "Stage", events_until: "Callable[[int], Events]") -> None:
        super().__init__(stage.console)
        self._events_until = events_until
        self._latest = events = stage.game.events
        height = self.canvas.height - self.canvas.header - self.canvas.footer - 4
        self._story = Story(stage.table, events, max(0, events.end - KEPT), self.canvas.header + 2, height)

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
        events = self._events_until(end)
        # A save that could not be written falls short, and then the log reaches no further back.
        story.events = events if events.end >= story.bottom else self._latest
        story.first = max(0, story.events.end - KEPT)
        story.bottom = max(story.bottom, story.first + 1)
