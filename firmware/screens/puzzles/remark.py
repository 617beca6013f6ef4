"""A remark in the table's own note, with two answers. Unlike a card, it hides nothing."""

from ....engine.native import const
from ....hw.intents import BACK, CONFIRM
from ... import sounds
from ...chrome import footer
from ...screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ...canvas import Canvas
    from ..play.stage import Stage

    Answer = tuple[str, Callable[[], None]]  # a key's phrase, and what it leads to


class Remark(Screen):
    def __init__(self, stage: "Stage", key: str, confirm: "Answer", back: "Answer") -> None:
        super().__init__(stage.console)
        self.below = stage
        self._confirm = confirm
        self._back = back
        stage.table.tell(key)
        stage.table.has_task = True

    def press(self, intent: int) -> None:
        if intent == CONFIRM or intent == BACK:
            self.console.sound(sounds.ACCEPT if intent == CONFIRM else sounds.CANCEL)
            self.console.close()
            (self._confirm if intent == CONFIRM else self._back)[1]()

    def draw(self, canvas: "Canvas") -> None:
        self.below.draw(canvas)
        footer(canvas, 0, self._confirm[0], self._back[0])
