"""The end of a game: who won, what that changed, and what next."""

from ....engine import modules
from ....engine.game import NO_MOVE
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import routes, sounds
from ...chrome import ACROSS, footer
from ...screen import FRAME, IDLE, Screen, step_of
from ...style import BACKDROP, CENTRE, FOOTER, GREY, INK, LARGE, PANEL, PAPER, RAISED, RIGHT, SPARK
from .ending import Ending

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Iterator

    from ...canvas import Canvas
    from ...console import Console
    from ..medals.awarding import Award
    from ..play.match import Match

_BUTTONS = const(22)
_FACTS = const(14)
_ROW = const(22)
_HEADLINE = const(23)


class Standings(Screen):
    def __init__(self, console: "Console", match: "Match", is_news: bool) -> None:
        """It is no news on the way back from the log."""
        super().__init__(console)
        canvas, game, tags = self.canvas, match.game, match.referee.tags
        self._match = match
        self._ending = Ending(match)
        self._is_ending = is_news  # it has the whole panel at first
        self._rows = sorted((game.place(seat), seat, game.score(seat)) for seat in range(game.players))
        #: Each seat's wins in this run of rematches.
        self._wins = list(tags.get("wins") or [0] * game.players)
        for place, seat, _ in self._rows:
            self._wins[seat] += place == 1
        self._shows_wins = "wins" in tags
        self.choices = ["standings.next" if "rival" in tags else "standings.rematch"]
        self.choices += ["standings.play-on"] * (game.PLAY_ON != NO_MOVE) + ["review.title", "standings.log"]
        self.cursor = 0 if is_news else len(self.choices) - 1
        self._deal = (
            canvas.say("standings.deal", match.referee.setup.seed).copy() if not game.setup.decks else b""
        )
        self._verdict = b""

        self._bottom = canvas.height - FOOTER - _BUTTONS - _FACTS
        room = self._bottom - _HEADLINE
        self._columns = 1 if game.players * _ROW <= room else 2
        self._down = -(-game.players // self._columns)
        self._pitch = min(_ROW, room // self._down)
        self._banner = self._bottom - self._down * self._pitch
        self._counted = 0 if is_news else 256  # how far the scores have been counted up, out of 256
        self._news: "list[Award]" = []  # medals that have yet to have their moment
        self._job: "Iterator[int] | None" = self._take_stock()
        self._held = 0  # a press that waits for the job
        console.light(self._ending.winner)
        if is_news:
            self.run(self._celebrate())

    def advance(self, elapsed: int) -> int:
        wait = super().advance(elapsed)
        if self._job and not (
            self._is_ending and self._ending.fallen < 256
        ):  # reading the flash would jolt the confetti
            for _ in self._job:
                return 0
            self._job = None
            return 0
        return wait

    def work(self, elapsed: int) -> int:
        console = self.console
        if self._job:
            return 0
        if self._news:
            player, game, medal = self._news.pop(0)
            if game == console.game:
                from ..medals.moment import Moment

                console.open(Moment(console, player, medal))
            return 0
        if self._held:
            intent, self._held = self._held, 0
            self.press(intent)
        return IDLE

    def resume(self) -> None:
        self._match.stage.name_seats()

    def press(self, intent: int) -> None:
        console, canvas = self.console, self.canvas
        if self._held or ((self._job or self._news) and (intent == CONFIRM or intent == BACK)):
            self._held = self._held or intent
            return
        console.sound(sounds.ACCEPT if intent == CONFIRM else sounds.TICK)
        if intent == CONFIRM:
            self._choose(self.choices[self.cursor])
        elif intent == BACK:
            self._leave_by(self._match.leave)
        elif intent != MENU:
            self.cursor = (self.cursor + step_of(intent)) % len(self.choices)
            canvas.mark(0, canvas.height - FOOTER - _BUTTONS, canvas.width, _BUTTONS)

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(BACKDROP)
        if self._is_ending:
            self._ending.draw(canvas, canvas.height - FOOTER)
            footer(canvas, 0, "key.next-one", "")
            return
        if canvas.shows(0, 0, canvas.width, self._banner):
            self._ending.draw(canvas, self._banner - 1)
        width = (canvas.width - 2) // self._columns
        for index in range(len(self._rows)):
            x, y = 2 + index // self._down * width, self._banner + index % self._down * self._pitch
            if canvas.shows(x, y, width, self._pitch):
                self._draw_row(canvas, index, x, y, width - 2)
        room = canvas.say(self._deal).width()
        canvas.pen.write(canvas.width - 4 - room, self._bottom, room, GREY)
        canvas.say(self._verdict).write(4, self._bottom, canvas.width - 12 - room, SPARK)
        width = (canvas.width - 2) // len(self.choices)
        top = self._bottom + _FACTS
        for index in range(len(self.choices)):
            chosen = index == self.cursor
            canvas.box(2 + index * width, top + 1, width - 2, _BUTTONS - 3, SPARK if chosen else RAISED)
            pen = canvas.say(self.choices[index])
            pen.write(2 + index * width, top + 3, width - 2, INK if chosen else PAPER, CENTRE)
        footer(canvas, ACROSS, "key.choose", "standings.leave")

    def _draw_row(self, canvas: "Canvas", index: int, x: int, y: int, width: int) -> None:
        place, seat, score = self._rows[index]
        canvas.box(x, y, width, self._pitch - 1, RAISED if place == 1 else PANEL)
        style = LARGE if self._pitch >= _ROW else 0
        middle = y + self._pitch // 2
        y = middle - (10 if style else 7)
        right = x + width - 3
        pen = canvas.say_number(score * self._counted // 256)
        pen.write(right - 28, y, 28, SPARK if place == 1 else PAPER, style | RIGHT)
        right -= 28
        if self._shows_wins:
            right -= 22 if self._columns > 1 else 34
            canvas.say("standings.wins", self._wins[seat]).write(right, middle - 7, 24, SPARK)
        if self._columns == 1:
            canvas.say_number(place).write(x + 2, y, 12, SPARK if place == 1 else GREY, style | CENTRE)
            x += 15
        canvas.say("standings.seat", seat).write(x + 3, y, right - x - 6, PAPER, style)

    def _say_verdict(self) -> bytes:
        """Return what the game did to the record, if that is worth a word."""
        console, tags = self.console, self._match.referee.tags
        if tags.get("helped"):
            return self.canvas.say("standings.helped").copy()
        if not tags.get("rated") or tags.get("played-on"):
            return b""
        entry = console.store.progress(max(tags["players"]), console.game)
        return (
            self.canvas.say("standings.rating", entry["rating"], entry["change"]).copy()
            if "rating" in entry
            else b""
        )

    def _choose(self, choice: str) -> None:
        console, match = self.console, self._match
        if choice == "standings.log":
            console.close()
            match.open_final_log()
        elif choice == "review.title":
            self._leave_by(lambda: routes.to_review(console, match.referee))
        elif choice == "standings.play-on":
            console.close()
            match.play_on()
        elif choice == "standings.rematch":
            from ..starting.new_match import start_rematch

            start_rematch(console, match.referee, self._wins)
        elif "rung" in match.referee.tags:
            routes.to_ladder(console, console.game)
        else:
            routes.to_even_match(console, console.game)

    def _leave_by(self, way: "Callable[[], None]") -> None:
        if self._shows_wins:
            self.console.ask("standings.end-run", yes="key.leave", no="key.stay", on_yes=way)
        else:
            way()

    def _take_stock(self) -> "Iterator[int]":
        """Have the game counted, and see what that has changed."""
        store = self.console.store
        self._match.referee.start_saving()
        while store.job:
            yield 0
        self._verdict = self._say_verdict()
        if not self._is_ending:
            self.canvas.mark(0, self._bottom, self.canvas.width, _FACTS)
        yield 0
        self.console.system.collect()  # in a step of its own, or it would lengthen one that loads code
        yield 0
        with modules.borrowed("firmware.screens.medals"):
            from ..medals.awarding import award

            yield 0
            yield from award(self.console, self._news)

    def _celebrate(self) -> "Iterator[int]":
        canvas, ending = self.canvas, self._ending
        self.console.sound(ending.tune)
        for progress in self.tween(1400):
            ending.fallen = progress
            canvas.mark(*ending.weather_area(canvas, canvas.height - FOOTER))
            yield FRAME
        yield 1600
        self._is_ending = False
        canvas.mark_all()
        left = canvas.width // 4 if self._columns > 1 else canvas.width - 36
        for progress in self.tween(500):
            self._counted = progress
            canvas.mark(left, self._banner, canvas.width, self._bottom - self._banner)
            yield FRAME
