"""The end of a game: who won, what that changed, and what next. The game is filed while this shows."""

from ....engine import modules
from ....engine.game import NO_MOVE
from ....engine.native import const
from ....engine.rating import SHOWN_AFTER
from ....hw.intents import BACK, CONFIRM, MENU
from ... import routes, sounds
from ...chrome import ACROSS, footer
from ...progress import is_rated, shown_rating
from ...screen import FRAME, IDLE, Screen, step_of
from ...style import BACKDROP, CENTRE, GREY, LARGE, PANEL, PAPER, RAISED, RIGHT, SEATS, SPARK
from ..widgets.portraits import CALM, GLAD, SMALL, draw_face
from .buttons import Buttons
from .ending import Ending

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Iterator

    from ...canvas import Canvas
    from ...console import Console
    from ...progress.filing import Award
    from ...screen import Area
    from ..play.match import Match

_BUTTONS = const(21)
_ROW = const(22)
_HEADLINE = const(22)
_FALLING_MS = const(1800)
_SCORE = const(28)  # its width


class Standings(Screen):
    def __init__(self, console: "Console", match: "Match", is_news: bool) -> None:
        """It is no news on the way back from the log."""
        super().__init__(console)
        canvas, game, tags = self.canvas, match.game, match.referee.tags
        self._match = match
        self._ending = Ending(game, bool(tags.get("played-on")))
        self._is_ending = is_news  # it has the whole panel at first
        self._rows = sorted((game.place(seat), seat, game.score(seat)) for seat in range(game.players))
        self._places = [game.place(seat) for seat in range(game.players)]
        if tags.get("played-on") and "final" in tags:
            self._places = tags["final"][0]  # as they were counted
        #: Each seat's wins in this run of rematches.
        before = tags.get("wins") or [0] * game.players
        self._wins = [wins + (place == 1) for wins, place in zip(before, self._places)]
        self._shows_wins = "wins" in tags
        self.choices = ["standings.next" if "rival" in tags else "standings.rematch"]
        is_linked = "people" in tags
        self.choices += ["standings.play-on"] * (game.PLAY_ON != NO_MOVE and not is_linked)
        self.choices += ["review.title", "standings.log"]
        self.cursor = 0 if is_news else len(self.choices) - 1
        # A rated match is not replayed by its number, and its verdict needs the room.
        has_deal = not (game.setup.decks or is_rated(tags) or tags.get("played-on") or is_linked)
        self._deal = canvas.say("standings.deal", game.setup.seed).copy() if has_deal else b""
        self._verdict = b""

        top = canvas.height - canvas.footer - canvas.px(_BUTTONS)
        self._buttons = Buttons(canvas, self.choices, top, canvas.px(_BUTTONS))
        self._bottom = top - canvas.line - 1
        room = self._bottom - canvas.px(_HEADLINE) - 1
        self._columns = 1 if game.players * canvas.px(_ROW - 2) <= room else 2
        self._down = -(-game.players // self._columns)
        self._pitch = min(canvas.px(_ROW), room // self._down)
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
        is_falling = self._is_ending and self._ending.fallen < 256  # which reading the flash would jolt
        if self._job and not is_falling:
            for _ in self._job:
                return 0
            self._job = None
            return 0
        return wait

    def work(self, elapsed: int) -> int:
        if self._job:
            return 0
        if self._news:
            from ..medals.moment import Moment

            self.console.open(Moment(self.console, *self._news.pop(0)))
            return 0
        if self._held:
            intent, self._held = self._held, 0
            self.press(intent)
        return IDLE

    def resume(self) -> None:
        self._match.stage.name_seats()

    def area(self, index: int) -> "Area":
        return self._buttons.area(index)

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
            canvas.mark(0, self._bottom + canvas.line, canvas.width, canvas.px(_BUTTONS))

    def draw(self, canvas: "Canvas") -> None:
        if self._is_ending:
            self._ending.draw(canvas, canvas.height - canvas.footer)
            footer(canvas, 0, "key.next-one", "")
            return
        if canvas.shows(0, 0, canvas.width, self._banner):
            self._ending.draw(canvas, self._banner - 1)
        canvas.fill(0, self._banner - 1, canvas.width, canvas.height, BACKDROP)
        width = (canvas.width - 2) // self._columns
        for index in range(len(self._rows)):
            x, y = 2 + index // self._down * width, self._banner + index % self._down * self._pitch
            if canvas.shows(x, y, width, self._pitch):
                self._draw_row(canvas, index, x, y, width - 2)
        room = canvas.say(self._deal).width()
        canvas.pen.write(canvas.width - 3 - room, self._bottom, room, GREY)
        canvas.say(self._verdict).write(3, self._bottom, canvas.width - 6 - room, SPARK)
        self._buttons.draw(canvas, self.cursor)
        footer(canvas, ACROSS, "key.choose", "standings.leave")

    def _draw_row(self, canvas: "Canvas", index: int, x: int, y: int, width: int) -> None:
        px = canvas.px
        place, seat, score = self._rows[index]
        canvas.box(x, y, width, self._pitch - 1, RAISED if place == 1 else PANEL)
        style = LARGE if self._pitch >= canvas.large_line else 0
        middle = y + self._pitch // 2
        y = middle - (canvas.large_line if style else canvas.line) // 2
        right = x + width - 2 - px(_SCORE)
        pen = canvas.say_number(score * self._counted // 256)
        pen.write(right, y, px(_SCORE), SPARK if place == 1 else PAPER, style | RIGHT)
        if self._shows_wins:
            right -= px(22 if self._columns > 1 else 34)
            canvas.say("standings.wins", self._wins[seat]).write(
                right, middle - canvas.line // 2, px(26), SPARK
            )
        if self._columns == 1:
            canvas.say_number(place).write(x + 2, y, px(12), SPARK if place == 1 else GREY, style | CENTRE)
            x += px(15)
        if style and (self._columns == 1 or not self._shows_wins):
            mood = GLAD if place == 1 else CALM
            draw_face(canvas, canvas.faces[seat], mood, x + px(12), middle, SEATS + seat, SMALL)
            x += px(22)
        canvas.say("standings.seat", seat).write(x + 3, y, right - x - 4, PAPER, style)

    def _say_verdict(self) -> bytes:
        """Return what the game did to the record, if that is worth a word."""
        say, tags = self.canvas.say, self._match.referee.tags
        if tags.get("played-on"):
            return say("standings.stands", self._places.index(1), self._places.count(1) > 1).copy()
        if not is_rated(tags):
            return say("standings.helped").copy() if tags.get("helped") else b""
        if not self.console.store.saving:
            return b""
        record = self.console.store.documents.progress(max(tags["players"]), self.console.game)
        rating, rated = shown_rating(record), record.get("rated", 0)
        if tags.get("helped"):
            return say("standings.helped-loss").copy()
        if rated > SHOWN_AFTER:
            return say("standings.rating", rating, record["change"]).copy()
        return (
            say("standings.first-rating", rating) if rating else say("rating.soon", SHOWN_AFTER - rated)
        ).copy()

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
        elif "people" in match.referee.tags:
            if match.referee.tags["players"][0]:  # the first seat is the host's
                routes.to_lobby(console, console.game)
            else:
                routes.to_joining(console)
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
        with modules.borrowed("firmware.progress", "engine"):
            from ...progress.filing import file_game

            yield 0
            self._news = yield from file_game(self.console, self._match.referee)
        self._verdict = self._say_verdict()
        if not self._is_ending:
            self.canvas.mark(0, self._bottom, self.canvas.width, self.canvas.line)

    def _celebrate(self) -> "Iterator[int]":
        console, canvas, ending = self.console, self.canvas, self._ending
        console.sound(ending.tune)
        floor = ending.floor(canvas, canvas.height - canvas.footer)
        system, falling_ms = console.system, console.paced(_FALLING_MS)
        started = system.ticks_ms()
        while ending.fallen < 256:  # by the clock, as a frame of this size may take longer than FRAME
            ending.fallen = min(256, system.ticks_diff(system.ticks_ms(), started) * 256 // falling_ms)
            if self.skipping or console.setting("still"):
                ending.fallen = 256
            canvas.mark(0, canvas.px(_HEADLINE), canvas.width, floor - canvas.px(_HEADLINE))
            yield FRAME
        yield 1600
        self._is_ending = False
        canvas.mark_all()
        left = canvas.width // 4 if self._columns > 1 else canvas.width - canvas.px(_SCORE + 8)
        for progress in self.tween(700):
            self._counted = progress
            if not self.skipping:
                console.sound(sounds.count(progress))
            canvas.mark(left, self._banner, canvas.width, self._bottom - self._banner)
            yield FRAME
