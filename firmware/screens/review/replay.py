"""A finished game on its table, as one seat saw it: step through it, hear its turning points, play on."""

from ....engine import games
from ....engine.native import const
from ....engine.setup import PERSON, Setup
from ....hw.intents import BACK, CONFIRM, MENU, UP
from ... import players, routes, sounds
from ...chrome import ACROSS, footer, mark_footer
from ...feed import Feed
from ...progress import RETRY, slot_of
from ...screen import IDLE, UNTIL_CONFIRMED, step_of
from ...style import FOOTER, PAPER, RAISED, SPARK
from ..play.mode import Mode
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


class Playback(Feed):
    """A finished game, at any point between two of its actions."""

    def __init__(self, study: "Study") -> None:
        super().__init__(games.deal(study.setup), study.tags)
        self._study = study
        self.count = 0  # of the moves that have been played

    def wind_to(self, count: int) -> None:
        self.count = self._study.wind_to(self.game, count)

    def next_action(self) -> bytes:
        return self._study.moves[self.count : self._study.play_action(self.game.copy(), self.count)]

    def play(self, moves: "bytes | bytearray") -> None:
        for move in moves:
            self.game.play(move)
        self.count += len(moves)


class Replay(Mode):
    leave_key = "review.leave"
    has_clock = False

    def __init__(self, console: "Console", study: "Study", point: "TurningPoint | None") -> None:
        self.console = console
        self.study = study
        self.seat = study.seat
        self._points = study.points[study.seat]
        self._is_explaining = False
        self._confirm_key = ""
        self.playback = Playback(study)
        self.playback.wind_to(point.start if point else 0)
        Stage(console, self.playback, self)

    def dress(self) -> None:
        point, table = self._point_here(), self.stage.table
        if point:
            table.tell("review.here", 0, self._points.index(point) + 1)
            table.has_task = True
        has_turn = self.playback.game.to_move() == self.seat
        self._label("review.explain" if point else "review.play-on" if has_turn else "")

    def leave(self) -> None:
        to_overview(self.console, self.study)

    def takes(self, intent: int) -> bool:
        stage = self.stage
        if intent == MENU or (intent == CONFIRM and stage.script):
            return False
        if intent == BACK:
            self.console.sound(sounds.CANCEL)
            self.leave()
        elif intent == CONFIRM:
            self._confirm()
        elif intent >= UP and self.console.buttons.has_pad:
            self._leap(step_of(intent))
        elif step_of(intent) < 0:
            self._go_to((self.playback.count - 1) % (len(self.study.moves) + 1))
        elif stage.wait == UNTIL_CONFIRMED and not self.console.buttons.is_repeat:
            stage.wait = 0
        else:
            self._step_on()
        return True

    def work(self, elapsed: int) -> int:
        self.stage.host.is_hurried = False
        if self._is_explaining:  # its cards have closed
            self._is_explaining = False
            self.stage.lay_table(self.playback)
        return IDLE

    def draw(self, canvas: "Canvas") -> None:
        y, width, total = canvas.height - FOOTER, canvas.width, max(1, len(self.study.moves))
        if canvas.shows(0, y, width, FOOTER):
            footer(canvas, ACROSS, self._confirm_key, "key.back")
            canvas.fill(0, y, width, 1, RAISED)
            canvas.fill(0, y, width * self.playback.count // total, 1, PAPER)
            for point in self._points:
                canvas.fill((width - 4) * point.start // total, y, 4, 2, SPARK)

    def _label(self, confirm_key: str) -> None:
        self._confirm_key = confirm_key
        mark_footer(self.console.canvas)

    def _point_here(self) -> "TurningPoint | None":
        for point in self._points:
            if point.start == self.playback.count:
                return point
        return None

    def _confirm(self) -> None:
        point = self._point_here()
        if point:
            self._show_played(point)
        elif self._confirm_key:
            self._offer_to_play_on()

    def _step_on(self) -> None:
        stage, is_held = self.stage, self.console.buttons.is_repeat
        stage.finish_animation()
        if self.playback.count < len(self.study.moves):
            self._label("key.next-one")
            stage.play(self.playback.next_action())
            if is_held:
                stage.finish_animation()
            if not stage.script:
                stage.look()
        elif not is_held:
            self._go_to(0)

    def _leap(self, step: int) -> None:
        count, total = self.playback.count, len(self.study.moves)
        self._go_to(max(0, min(count + step * (total // _LEAPS + 1), total)))

    def _go_to(self, count: int) -> None:
        self.console.sound(sounds.TICK)
        self.stage.finish_animation()
        self.playback.wind_to(count)
        self.stage.lay_table(self.playback)

    def _show_played(self, point: "TurningPoint") -> None:
        card = self._point_at(point.played, "review.played", b"")
        card.offer("key.next-one", "review.close", lambda: self._show_better(point))

    def _show_better(self, point: "TurningPoint") -> None:
        phrases, number, value = point.why
        card = self._point_at(
            point.best, "review.better", b" " + self.console.canvas.say_nth(phrases, number, value).copy()
        )
        card.offer("key.next-one", "review.close", lambda: self._show_cost(point))

    def _show_cost(self, point: "TurningPoint") -> None:
        text = self.console.canvas.say_nth("review.cost", point.is_proven, point.loss).copy()
        self._tell(text, point.best).offer("review.play-on", "review.close", self._offer_to_play_on)

    def _point_at(self, moves: bytes, opening: str, ending: bytes) -> "Card":
        """Put the cursor on an action, and put it into words."""
        canvas = self.console.canvas
        self._is_explaining = True
        self.stage.lay_table(self.playback)
        self.stage.show(self.seat, has_cursor=True)
        self.stage.table.advise(moves)
        text = canvas.say(opening).copy() + b" " + self.stage.table.say_action(canvas, moves).copy() + ending
        return self._tell(text, moves)

    def _tell(self, text: bytes, moves: bytes) -> "Card":
        from ..widgets.card import Card

        canvas = self.console.canvas
        avoid = self.stage.table.advice_areas(moves) or [(0, 0, canvas.width, canvas.height // 2)]
        card = Card(self.console, text, avoid)
        self.console.open(card)
        return card

    def _offer_to_play_on(self) -> None:
        console = self.console
        replaces = self._slot() in console.store.saves.in_progress()
        key = "review.replace" if replaces else "review.unrated"
        console.ask(key, yes="key.play", no="key.keep" if replaces else "key.back", on_yes=self._play_on)

    def _slot(self) -> str:
        return slot_of(self.study.setup.game, RETRY, players.current(self.console))

    def _play_on(self) -> None:
        study, count = self.study, self.playback.count
        old = study.setup
        setup = Setup(old.game, study.seats_after(count), old.options, old.seed)
        setup.seats[study.seat] = PERSON
        setup.first, setup.decks = old.first, old.decks
        tags: "dict[str, Any]" = {
            name: study.tags[name] for name in ("players", "open") if name in study.tags
        }
        tags["helped"] = tags["retry"] = 1
        routes.to_new_match(self.console, setup, self._slot(), tags, study.moves[:count])
