"""Stands between two people's secret hands, and plays what the next one missed on the onlookers' table."""

from ....engine.game import NOBODY
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import sounds
from ...screen import UNTIL_CONFIRMED, Screen
from ...style import CENTRE, INK, LARGE, PAPER, RIGHT, SEATS, ink_on

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ...canvas import Canvas
    from .stage import Stage

_HANDING_OVER_MS = const(1800)
_SCORES_MS = const(1800)
_BETWEEN_MOVES_MS = const(350)
_BANNER = const(62)


class Curtain(Screen):
    def __init__(self, stage: "Stage", seat: int) -> None:
        console = stage.console
        super().__init__(console)
        self.below = stage
        self._seat = seat
        self._has_banner = True
        console.sound(sounds.YOUR_TURN)
        console.guard.hold()
        self.run(self._replay(_HANDING_OVER_MS))

    def receive(self, intent: int) -> None:
        console, stage = self.console, self.below
        self._end_replay()
        if intent == CONFIRM:
            console.sound(sounds.ACCEPT)
            stage.secrecy.uncover(self._seat)
            console.close()
            stage.look()
        elif intent == BACK or intent == MENU:
            console.close()
            stage.pause()
        else:
            self.run(self._replay(0))

    def draw(self, canvas: "Canvas") -> None:
        seat, width = self._seat, canvas.width
        ink = ink_on(seat)
        self.below.draw(canvas)
        y = canvas.height - canvas.footer
        if self._has_banner:
            top = (y - canvas.px(_BANNER)) // 2
            canvas.dim(0, 0, width, y, INK)
            canvas.fill(0, top - 2, width, canvas.px(_BANNER) + 4, INK)
            canvas.fill(0, top, width, canvas.px(_BANNER), SEATS + seat)
            canvas.say("curtain.pass", seat).write(4, top + canvas.px(10), width - 8, ink, LARGE | CENTRE)
            canvas.say("curtain.secret").write(2, top + canvas.px(36), width - 4, ink, CENTRE)
        if canvas.shows(0, y, width, canvas.footer):
            canvas.fill(0, y, width, canvas.footer, SEATS + seat)
            room = canvas.say("curtain.open").width()
            canvas.box(width - room - 8, y + 1, room + 7, canvas.footer - 2, INK)
            canvas.pen.write(width - room - 4, y + 1, room, PAPER, RIGHT)
            canvas.say("curtain.pass", seat).write(3, y + 1, width - room - 12, ink)

    def _end_replay(self) -> None:
        self.below.skipping = True  # the table's animations ask the stage
        self.skip()
        self.below.skipping = False

    def _replay(self, delay_ms: int) -> "Iterator[int]":
        if delay_ms:
            yield delay_ms
        self._has_banner = False
        self.canvas.mark_all()
        stage = self.below
        table = stage.table
        state, moves = stage.secrecy.missed.get(self._seat, (b"", b""))
        if not moves:
            return
        game = stage.game.copy()
        game.state[:] = state
        was_shown = True
        for move in moves:
            if was_shown:  # as at the stage, a move with no events leaves the view as it is
                game.view(NOBODY, table.view)
                table.refresh()
            if not game.midway():
                yield _BETWEEN_MOVES_MS
            game.play(move)
            was_shown = game.events.first < game.events.end
            game.view(NOBODY, table.next_view)
            for number in range(game.events.first, game.events.end):
                for wait in table.animate(*game.events.get(number)):
                    yield _SCORES_MS if wait == UNTIL_CONFIRMED else wait
        stage.show(NOBODY)
