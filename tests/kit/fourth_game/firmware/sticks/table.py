from ...engine.sticks.rules import LEFT
from ...hw.intents import BACK, CONFIRM
from .. import sounds
from ..chrome import ACROSS, footer
from ..screen import step_of
from ..screens.table import Table
from ..style import BACKDROP, CENTRE, LARGE, PAPER


class Sticks(Table):
    count = 1

    def draw(self, canvas):
        canvas.clear(BACKDROP)
        for stick in range(self.view[LEFT]):
            lifted = self.active and stick < self.count
            canvas.sprite("stick", 0, 20 + 20 * stick, 60 if lifted else 72)
        self.say_note(canvas).write(0, 4, canvas.width, PAPER, LARGE | CENTRE)
        footer(canvas, ACROSS, "key.take" if self.active else "", "key.menu")

    def press(self, intent):
        if intent == CONFIRM:
            self.match.play(bytes((self.count,)))
        elif intent == BACK:
            self.match.pause()
        else:
            self.count = (self.count - 1 + step_of(intent)) % min(3, self.view[LEFT]) + 1
            self.canvas.mark_all()

    def refresh(self):
        self.count = 1
        super().refresh()

    def animate(self, kind, seat, a, b):
        self.view[LEFT] -= a
        self.console.sound(sounds.CARD)
        self.tell("event", kind, seat, a)
        self.canvas.mark_all()
        yield 400

    def advise(self, moves):
        self.count = moves[0]

    def say_action(self, canvas, moves):
        return canvas.say("action", moves[0])


TABLE = Sticks
