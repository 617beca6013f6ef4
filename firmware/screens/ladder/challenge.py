"""Introduces a rival, and starts or continues the match against them."""

from ....engine import games
from ....engine.native import const
from ....engine.rating import FIRST_RATING, even_match
from ....engine.setup import FIRST_RIVAL, PERSON, Setup
from ....hw.intents import BACK, CONFIRM, MENU
from ... import players, routes, sounds
from ...chrome import ACROSS, footer
from ...screen import Screen, step_of
from ...style import BACKDROP, CENTRE, FOOTER, GREY, INK, LARGE, PANEL, PAPER, RAISED, RIGHT, SPARK
from ..starting.new_match import start_match, turned
from ..widgets.portraits import CALM, draw_face

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...canvas import Canvas
    from ...console import Console

_PORTRAIT = const(54)
_STATUS = const(16)
_RUNGS = const(9)  # the height of their row
_BUBBLE = const(52)
_NOTICE = const(32)
_VERSUS = const(34)  # the width of its sprite, and a margin


class Challenge(Screen):
    purpose = ""  # which names the slot
    arrows = 0

    def __init__(self, console: "Console", game: str) -> None:
        super().__init__(console)
        console.load_theme(game)
        self.ladder = games.part(game, "ladder")
        self.player = players.current(console)
        self.progress = console.store.progress(self.player, game)
        self.slot = "%s-%s-%d" % (game, self.purpose, self.player)
        self.rating: int = self.progress.get("rating", FIRST_RATING)
        self.saved = console.store.saved_tags(self.slot)
        self.rival = 0
        self._name = players.name_of(console, self.player)
        player = players.find(console, self.player)
        self._face = player.face if player else 0

    def start(self, opponents: bytes, options: bytes, tags: "dict[str, Any]") -> None:
        console, game = self.console, self.console.game
        turns = self.progress.get("turns", 0)
        seats = turned(game, [PERSON] + list(opponents), turns)
        tags["players"] = [players.GUEST if level else self.player for level in seats]
        tags["rival"] = self.rival
        start_match(console, Setup(game, bytes(seats), options, console.system.entropy()), self.slot, tags)

    def play(self) -> None:
        raise NotImplementedError

    def is_open(self) -> bool:
        return True

    def is_under_way(self) -> bool:
        return self.saved.get("rival") == self.rival

    def press(self, intent: int) -> None:
        console = self.console
        if intent == BACK:
            console.sound(sounds.CANCEL)
            routes.to_game_menu(console, console.game)
        elif intent == CONFIRM:
            console.sound(sounds.ACCEPT if self.is_open() else sounds.REFUSE)
            if self.is_under_way():
                routes.to_saved_match(console, self.slot)
            elif self.is_open():
                self.play()

    def draw(self, canvas: "Canvas") -> None:
        width, rival = canvas.width, self.rival
        bottom = canvas.height - FOOTER - _STATUS - _RUNGS
        canvas.clear(BACKDROP)
        canvas.fill(0, 0, width, _PORTRAIT + 2, PANEL)
        canvas.box(2, 1, _PORTRAIT, _PORTRAIT, RAISED)
        if canvas.has_sprite("rival", rival):
            canvas.sprite("rival", rival, 2 + _PORTRAIT // 2, 1 + _PORTRAIT // 2)
        if not self.is_open():
            canvas.dim(2, 1, _PORTRAIT, _PORTRAIT, INK)
        left = _PORTRAIT + 8
        room = width - left - 4
        canvas.say_nth("rival", rival).write(left, 2, room // 2, SPARK, LARGE)
        canvas.say_number(self.ladder.RATINGS[rival]).write(
            left + room // 2, 2, room // 2, PAPER, LARGE | RIGHT
        )
        if canvas.has_phrase("rival-help", rival):
            canvas.say_nth("rival-help", rival).wrap(left, 24, room, 30, PAPER)
        self.draw_speech(canvas, _PORTRAIT + 4, bottom - _PORTRAIT - 5)
        canvas.pen.names[0] = self._name
        canvas.say("challenge.rating", 0, self.rating).write(4, bottom, width - 8, GREY, CENTRE)
        confirm = "key.go-on" if self.is_under_way() else "key.play" if self.is_open() else ""
        footer(canvas, self.arrows, confirm, "key.back")

    def draw_speech(self, canvas: "Canvas", top: int, height: int) -> None:
        """Draw the greeting, and below it who will play, if there is room."""
        bubble = min(height, _BUBBLE)
        if canvas.has_phrase("greeting", self.rival):
            canvas.box(4, top + 2, canvas.width - 8, bubble - 2, PAPER)
            canvas.sprite("tail", 0, 2 + _PORTRAIT // 2, top - 1)
            canvas.say_nth("greeting", self.rival).wrap(
                8, top + 2, canvas.width - 16, bubble - 2, INK, LARGE | CENTRE
            )
        if height - bubble >= _PORTRAIT:
            self._draw_table(canvas, top + (height + bubble) // 2)

    def opponents(self) -> bytes:
        """Return the opponents' levels, the rival's first; or nothing for a plain duel."""
        return b""

    def _draw_table(self, canvas: "Canvas", y: int) -> None:
        opponents = self.opponents()
        count = max(len(opponents), 1)
        x = (canvas.width - _VERSUS - 50 * count) // 2
        draw_face(canvas, self._face, CALM, x, y)
        canvas.sprite("versus", 0, x + 22 + _VERSUS // 2, y)
        for index in range(count):
            rival = opponents[index] - FIRST_RIVAL if index else self.rival
            if canvas.has_sprite("rival", rival):
                canvas.sprite("rival", rival, x + _VERSUS + 50 * (index + 1), y)


class Ladder(Challenge):
    purpose = "ladder"
    arrows = ACROSS

    def __init__(self, console: "Console", game: str, is_first_meeting: bool = False) -> None:
        super().__init__(console, game)
        self._is_first_meeting = is_first_meeting
        self._climbed = self.progress.get("climbed", 0)
        highest = min(self._climbed, len(self.ladder.RUNGS) - 1)
        self._next_to_beat = self.canvas.say_nth("rival", highest).copy()
        self.rival = self.saved.get("rival", highest)

    def is_open(self) -> bool:
        return bool(self.rival <= self._climbed)

    def opponents(self) -> bytes:
        levels: bytes = self.ladder.RUNGS[self.rival][0]
        return levels

    def play(self) -> None:
        opponents, options = self.ladder.RUNGS[self.rival]
        self.start(opponents, options, {"rung": self.rival})

    def press(self, intent: int) -> None:
        if intent == CONFIRM or intent == BACK:
            super().press(intent)
        elif intent != MENU:
            self.console.sound(sounds.TICK)
            self.rival = (self.rival + step_of(intent)) % len(self.ladder.RUNGS)
            self.canvas.mark_all()

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        count = len(self.ladder.RUNGS)
        pitch = min((canvas.width - 8) // count, 28)
        y = canvas.height - FOOTER - _RUNGS
        for rung in range(count):
            x = (canvas.width - count * pitch) // 2 + rung * pitch
            canvas.box(x + 1, y, pitch - 2, _RUNGS - 2, SPARK if rung < self._climbed else RAISED)
            if rung == self.rival:
                canvas.frame(x, y - 1, pitch, _RUNGS, PAPER)

    def draw_speech(self, canvas: "Canvas", top: int, height: int) -> None:
        width = canvas.width - 16
        if not self.is_open():
            canvas.pen.names[1] = self._next_to_beat
            canvas.say("ladder.shut", 1).wrap(8, top, width, height, GREY, LARGE | CENTRE)
        elif canvas.has_phrase("rung", self.rival):
            # The table differs here, which matters more than a greeting where only one fits.
            notice = height if height < 2 * _NOTICE else _NOTICE
            canvas.say_nth("rung", self.rival).wrap(8, top + height - notice, width, notice, SPARK, CENTRE)
            if notice < height:
                super().draw_speech(canvas, top, height - notice)
        else:
            super().draw_speech(canvas, top, height)


class EvenMatch(Challenge):
    purpose = "even"

    def __init__(self, console: "Console", game: str) -> None:
        super().__init__(console, game)
        # By the games played, so that looking twice draws no other rival.
        level = even_match(self.ladder, self.rating, self.progress.get("rated", 0))
        self.rival = self.saved.get("rival", level - FIRST_RIVAL)

    def play(self) -> None:
        self.start(bytes((FIRST_RIVAL + self.rival,)), games.default_options(self.console.game), {})
