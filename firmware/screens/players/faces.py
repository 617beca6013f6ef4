"""Picks one of the faces."""

from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU, UP
from ... import sounds
from ...chrome import ACROSS, footer, header
from ...players import FACES
from ...screen import Screen, step_of
from ...style import BACKDROP, RAISED, SPARK
from ..widgets.portraits import CALM, GLAD, draw_face

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ...canvas import Canvas
    from ...console import Console
    from ...screen import Area

_ROOMY = const(48)  # a cell for a face with space around it


class FaceChoice(Screen):
    def __init__(self, console: "Console", face: int, on_chosen: "Callable[[int], None]") -> None:
        super().__init__(console)
        self.cursor = face
        self._on_chosen = on_chosen
        room = self.canvas.height - self.canvas.header - self.canvas.footer
        rows = min(3, max(2, room // self.canvas.px(_ROOMY)))
        self._across = FACES // rows
        self._width = self.canvas.width // self._across
        self._height = room // rows

    def press(self, intent: int) -> None:
        console = self.console
        console.sound(sounds.ACCEPT if intent == CONFIRM else sounds.TICK)
        if intent == CONFIRM or intent == BACK:
            console.close()
            if intent == CONFIRM:
                self._on_chosen(self.cursor)
        elif intent != MENU:
            self.canvas.mark(*self.area(self.cursor))
            self.cursor = (self.cursor + step_of(intent) * (self._across if intent >= UP else 1)) % FACES
            self.canvas.mark(*self.area(self.cursor))

    def draw(self, canvas: "Canvas") -> None:
        width, height = self._width, self._height
        canvas.clear(BACKDROP)
        header(canvas, "player.face")
        for face in range(FACES):
            x, y = face % self._across * width, canvas.header + face // self._across * height
            if canvas.shows(x, y, width, height):
                chosen = face == self.cursor
                canvas.box(x + 1, y + 1, width - 2, height - 2, SPARK if chosen else RAISED)
                draw_face(canvas, face, GLAD if chosen else CALM, x + width // 2, y + height // 2)
        footer(canvas, ACROSS, "key.choose", "key.back")

    def shown(self) -> range:
        return range(FACES)

    def area(self, face: int) -> "Area":
        x, y = face % self._across * self._width, self.canvas.header + face // self._across * self._height
        return x, y, self._width, self._height
