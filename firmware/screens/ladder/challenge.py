"""Introduces a rival, and starts or continues the match against them."""

from ....engine import games
from ....engine.native import const
from ....engine.rating import FIRST_RATING, even_match
from ....engine.setup import FIRST_RIVAL, PERSON, Setup
from ....hw.intents import BACK, CONFIRM, MENU
from ... import players, routes, sounds
from ...chrome import ACROSS, footer
from ...progress import EVEN, LADDER, shown_rating, slot_of
from ...screen import Screen, step_of
from ...style import BACKDROP, CENTRE, GREY, INK, LARGE, PANEL, PAPER, RAISED, SPARK
from ..starting.new_match import start_match, turned
from ..widgets.portraits import CALM, draw_face
from ..widgets.speech import draw_speech
from .rungs import Rungs

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...canvas import Canvas
    from ...console import Console
    from ...screen import Area

_PORTRAIT = const(52)
_BUBBLE = const(46)
_VERSUS = const(34)  # the width of its sprite, and a margin
_SEAT = const(50)  # the room for a face at the table


class Challenge(Screen):
    purpose = ""  # which names the slot
    arrows = 0
    greeting = b""  # in place of the rival's name and the player's

    def __init__(self, console: "Console", game: str) -> None:
        super().__init__(console)
        console.load_theme(game)
        self.ladder = games.part(game, "ladder")
        self.player = players.current(console)
        self.record = console.store.documents.progress(self.player, game)
        self.slot = slot_of(game, self.purpose, self.player)
        save = console.store.saves.describe(self.slot)
        self.saved = save.tags if save and "final" not in save.tags else {}
        self.rival = 0
        self.bottom = self.canvas.height - self.canvas.footer
        self._face = players.face_of(console, self.player)
        self._name = self.canvas.pen.names[0] = players.name_of(console, self.player)
        self._whose = self.canvas.say("challenge.whose").copy()
        self._rating = shown_rating(self.record)

    def start(self, opponents: bytes, options: bytes, tags: "dict[str, Any]") -> None:
        console, game = self.console, self.console.game
        seats = turned(game, [PERSON] + list(opponents), self.record.get("turns", 0))
        tags["players"] = [players.GUEST if level else self.player for level in seats]
        tags["rival"] = self.rival
        tags["rated"] = 1
        start_match(console, Setup(game, bytes(seats), options, console.system.entropy()), self.slot, tags)

    def play(self) -> None:
        raise NotImplementedError

    def is_open(self) -> bool:
        return True

    def is_under_way(self) -> bool:
        return self.saved.get("rival") == self.rival

    def opponents(self) -> bytes:
        """Return the opponents' levels, the rival's first; or nothing for a plain duel."""
        return b""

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
        top = canvas.px(_PORTRAIT) + 1
        canvas.clear(BACKDROP)
        if canvas.shows(0, 0, canvas.width, top):
            self._draw_rival(canvas, top)
        self.draw_middle(canvas, top, self.bottom - top)
        confirm = "key.go-on" if self.is_under_way() else "key.play" if self.is_open() else ""
        footer(canvas, self.arrows, confirm, "key.back")

    def draw_middle(self, canvas: "Canvas", top: int, height: int) -> None:
        """Draw the greeting, and below it who will play, if there is room."""
        table = canvas.px(_SEAT)
        spare = height - table - 2 * canvas.line - 4
        has_table, has_labels = spare >= 0, spare >= canvas.line
        bubble = min(height - table * has_table - canvas.line * has_labels, canvas.px(_BUBBLE))
        if canvas.has_phrase("greeting", self.rival):
            canvas.say_nth("greeting", self.rival)
            draw_speech(canvas, canvas.px(_PORTRAIT) // 2, top + 1, bubble - 1)
        if has_table:
            self._draw_table(canvas, top + (height + bubble - canvas.line * has_labels) // 2, has_labels)

    def _draw_rival(self, canvas: "Canvas", height: int) -> None:
        rival, size = self.rival, height - 1
        canvas.fill(0, 0, canvas.width, height, PANEL)
        canvas.box(1, 1, size, size - 1, RAISED)
        _draw_portrait(canvas, rival, 1 + size // 2, 1 + size // 2)
        if not self.is_open():
            canvas.dim(1, 1, size, size - 1, INK)
        left = size + canvas.px(6)
        room = canvas.width - left - 3
        whose = 0 if self.greeting else canvas.say(self._whose).width()
        if whose:
            canvas.pen.write(left + room - whose, canvas.px(4), whose, GREY)
        canvas.say_nth(self.greeting or "rival", rival).write(left, 1, room - whose, SPARK, LARGE)
        if canvas.has_phrase("rival-help", rival):
            top = canvas.large_line + 1
            canvas.say_nth("rival-help", rival).wrap(left, top, room, height - top, PAPER)

    def _draw_table(self, canvas: "Canvas", y: int, has_labels: bool) -> None:
        """Draw who will play. A player who has a rating is shown the others' too."""
        opponents, seat, versus = self.opponents(), canvas.px(_SEAT), canvas.px(_VERSUS)
        count = max(len(opponents), 1)
        x = (canvas.width - versus - seat * count) // 2
        canvas.sprite("versus", 0, x + (seat + versus) // 2, y)
        draw_face(canvas, self._face, CALM, x, y)
        below = y + seat // 2 - 1
        if has_labels:
            pen = canvas.say_number(self._rating) if self._rating else canvas.say(self._name)
            pen.write(x - seat * 3 // 5, below, seat * 6 // 5, PAPER, CENTRE)
        for index in range(count):
            rival = opponents[index] - FIRST_RIVAL if index else self.rival
            left = x + versus + seat * index + seat // 2
            _draw_portrait(canvas, rival, left + seat // 2, y)
            if has_labels:
                rating = self.ladder.RATINGS[rival]
                pen = canvas.say_number(rating) if self._rating else canvas.say_nth("rival", rival)
                pen.write(left, below, seat, PAPER, CENTRE)


def _draw_portrait(canvas: "Canvas", rival: int, x: int, y: int) -> None:
    if canvas.has_sprite("rival", rival):
        canvas.sprite("rival", rival, x, y)


class Ladder(Challenge):
    purpose = LADDER
    arrows = ACROSS

    def __init__(self, console: "Console", game: str, is_first_meeting: bool = False) -> None:
        """A lesson ends with a first meeting."""
        super().__init__(console, game)
        self._climbed = self.record.get("climbed", 0)
        highest = min(self._climbed, len(self.ladder.RUNGS) - 1)
        self._shut = self._say_of("ladder.shut", highest)
        self.rival = self.saved.get("rival", highest)
        self._rungs = Rungs(self.canvas, len(self.ladder.RUNGS), self._climbed, self.bottom)
        self.bottom = self._rungs.top
        if is_first_meeting:
            self.greeting = self._say_of("challenge.meet", self.rival)

    @property
    def cursor(self) -> int:
        return self.rival

    def shown(self) -> range:
        return self._rungs.shown(self.rival)

    def area(self, index: int) -> "Area":
        return self._rungs.area(index, self.rival)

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
            self.rival = (self.rival + step_of(intent)) % len(self.ladder.RUNGS)
            self.greeting = b""
            self.console.sound(sounds.count(self.rival * 256 // len(self.ladder.RUNGS)))
            self.canvas.mark_all()

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        self._rungs.draw(canvas, self.rival)

    def draw_middle(self, canvas: "Canvas", top: int, height: int) -> None:
        width = canvas.width - 8
        if not self.is_open():
            canvas.say(self._shut).wrap(4, top, width, height, GREY, LARGE | CENTRE)
        elif canvas.has_phrase("rung", self.rival):
            # The table differs here, which matters more than a greeting where only one fits.
            notice = 2 * canvas.line
            notice = height if height < 2 * notice + 2 else notice
            canvas.say_nth("rung", self.rival).wrap(4, top + height - notice, width, notice, SPARK, CENTRE)
            if notice < height:
                super().draw_middle(canvas, top, height - notice)
        else:
            super().draw_middle(canvas, top, height)

    def _say_of(self, key: str, rival: int) -> bytes:
        self.canvas.pen.names[0] = self.canvas.say_nth("rival", rival).copy()
        return self.canvas.say(key).copy()


class EvenMatch(Challenge):
    purpose = EVEN

    def __init__(self, console: "Console", game: str) -> None:
        super().__init__(console, game)
        # By the games played, so that looking twice draws no other rival.
        level = even_match(self.ladder, self.record.get("rating", FIRST_RATING), self.record.get("rated", 0))
        self.rival = self.saved.get("rival", level - FIRST_RIVAL)

    def play(self) -> None:
        self.start(bytes((FIRST_RIVAL + self.rival,)), games.default_options(self.console.game), {})
