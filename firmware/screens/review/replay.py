"""A finished game on its table, as one seat saw it: step through it, hear its turning points, play on."""

from ....engine.native import const
from ....engine.setup import PERSON, Setup
from ....hw.intents import BACK, CONFIRM, MENU, UP
from ... import routes, sounds
from ...chrome import ACROSS, footer, mark_footer
from ...referee import unsaved_game
from ...screen import IDLE, UNTIL_CONFIRMED, Screen, step_of
from ...style import FOOTER, PAPER, RAISED, SPARK
from ..play.stage import Stage
from .routes import to_overview

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...canvas import Canvas
    from ...console import Console
    from ..widgets.card import Card
    from .study import Study, TurningPoint

_LEAPS = const(12)  # to cross the game by UP or DOWN


class Replay(Stage):
    leave_key = "review.leave"
    is_short_of_room = True

    def __init__(self, console: "Console", study: "Study", point: "TurningPoint | None") -> None:
        self.study = study
        self._points = study.points[study.seat]
        self._is_explaining = False
        self._confirm_key = ""
        referee = unsaved_game(study.setup)
        referee.computer.scratch = bytearray()  # nobody thinks here
        referee.history.do_without_undo()
        referee.history.do_without_memory()
        referee.tags.update(open=1, players=study.tags.get("players"))
        referee.history.count = study.wind_to(referee.game, point.start if point else 0)
        super().__init__(console, referee)

    def look(self, seat: "int | None" = None) -> None:
        """Nobody has a cursor, but while one shows a move."""
        referee, seat = self.referee, self.study.seat
        referee.controllers = [referee.computer for _ in self.seats]
        if self._is_explaining:
            referee.controllers[seat] = None
        super().look(seat)
        point = self._point_here()
        if point:
            self.table.tell("review.here", 0, self._points.index(point) + 1)
            self.table.has_task = True
        self._label("review.explain" if point else "review.play-on" if self.game.to_move() == seat else "")

    def leave(self) -> None:
        to_overview(self.console, self.study)

    def pause(self) -> None:
        self.put_table_away()  # nothing on it is lost
        super().pause()

    def pause_items(self) -> "list[str]":
        return ["pause.rules", "pause.settings"]

    def receive(self, intent: int) -> None:
        if intent == MENU:
            self.pause()
        elif intent == BACK:
            self.console.sound(sounds.CANCEL)
            self.leave()
        elif intent == CONFIRM:
            Screen.receive(self, intent)
        elif intent >= UP and self.console.buttons.has_pad:
            self._leap(step_of(intent))
        elif step_of(intent) < 0:
            self._go_to((self.history.count - 1) % (len(self.study.moves) + 1))
        elif self.wait == UNTIL_CONFIRMED and not self.console.buttons.is_repeat:
            self.wait = 0
        else:
            self._step_on()

    def press(self, intent: int) -> None:
        point = self._point_here()
        if point:
            self._show_played(point)
        elif self._confirm_key:
            self._offer_to_play_on()

    def advance(self, elapsed: int) -> int:
        """The table's clock stands still."""
        return Screen.advance(self, elapsed)

    def work(self, elapsed: int) -> int:
        if self._is_explaining:  # its cards have closed
            self._is_explaining = False
            self.take_up(self.referee)
        return IDLE

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        y, width, total = canvas.height - FOOTER, canvas.width, max(1, len(self.study.moves))
        if canvas.shows(0, y, width, FOOTER):
            footer(canvas, ACROSS, self._confirm_key, "key.back")
            canvas.fill(0, y, width, 1, RAISED)
            canvas.fill(0, y, width * self.history.count // total, 1, PAPER)
            for point in self._points:
                canvas.fill((width - 4) * point.start // total, y, 4, 2, SPARK)

    def _label(self, confirm_key: str) -> None:
        self._confirm_key = confirm_key
        mark_footer(self.canvas)

    def _point_here(self) -> "TurningPoint | None":
        for point in self._points:
            if point.start == self.history.count:
                return point
        return None

    def _step_on(self) -> None:
        self.finish_animation()
        study, count = self.study, self.history.count
        if count == len(study.moves):
            if not self.console.buttons.is_repeat:
                self._go_to(0)
            return
        game = self.game
        before = bytes(game.state)
        end = study.play_action(game, count)
        game.state[:] = before
        self._label("key.next-one")
        self.play(study.moves[count:end])
        if self.console.buttons.is_repeat:
            self.finish_animation()
        if not self.script:
            self.look()

    def _leap(self, step: int) -> None:
        count, total = self.history.count, len(self.study.moves)
        self._go_to(max(0, min(count + step * (total // _LEAPS + 1), total)))

    def _go_to(self, count: int) -> None:
        self.console.sound(sounds.TICK)
        self.finish_animation()
        self.history.count = self.study.wind_to(self.game, count)
        self.take_up(self.referee)

    def _show_played(self, point: "TurningPoint") -> None:
        card = self._point_at(point.played, "review.played", b"")
        card.offer("key.next-one", "review.close", lambda: self._show_better(point))

    def _show_better(self, point: "TurningPoint") -> None:
        phrases, number, value = point.why
        card = self._point_at(
            point.best, "review.better", b" " + self.canvas.say_nth(phrases, number, value).copy()
        )
        card.offer("key.next-one", "review.close", lambda: self._show_cost(point))

    def _show_cost(self, point: "TurningPoint") -> None:
        text = self.canvas.say_nth("review.cost", point.is_proven, point.loss).copy()
        self._tell(text, point.best).offer("review.play-on", "review.close", self._offer_to_play_on)

    def _point_at(self, moves: bytes, opening: str, ending: bytes) -> "Card":
        """Put the cursor on an action, and put it into words."""
        canvas = self.canvas
        self._is_explaining = True
        self.take_up(self.referee)
        self.table.advise(moves)
        text = canvas.say(opening).copy() + b" " + self.table.say_action(canvas, moves).copy() + ending
        return self._tell(text, moves)

    def _tell(self, text: bytes, moves: bytes) -> "Card":
        from ..widgets.card import Card

        canvas = self.canvas
        avoid = self.table.advice_areas(moves) or [(0, 0, canvas.width, canvas.height // 2)]
        card = Card(self.console, text, avoid)
        self.console.open(card)
        return card

    def _offer_to_play_on(self) -> None:
        console = self.console
        replaces = self._slot() in console.store.in_progress()
        key = "review.replace" if replaces else "review.unrated"
        console.ask(key, yes="key.play", no="key.keep" if replaces else "key.back", on_yes=self._play_on)

    def _slot(self) -> str:
        return self.study.setup.game + routes.RETRY

    def _play_on(self) -> None:
        study, count = self.study, self.history.count
        old = study.setup
        setup = Setup(old.game, study.seats_after(count), old.options, old.seed)
        setup.seats[study.seat] = PERSON
        setup.first, setup.decks = old.first, old.decks
        tags: "dict[str, Any]" = {
            name: study.tags[name] for name in ("players", "open") if name in study.tags
        }
        tags["helped"] = 1
        routes.to_new_match(self.console, setup, self._slot(), tags, study.moves[:count])
