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
from ...style import PAPER, RAISED, SPARK
from ..play.mode import Mode
from ..play.stage import Stage
from .routes import to_overview

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...canvas import Canvas
    from ...console import Console
    from ...pen import Pen
    from .study import Study, TurningPoint

_LEAPS = const(12)  # to cross the game by UP or DOWN

# The cards of an explanation. The last is shown only where both ends are known.
_PLAYED = const(0)
_WHY = const(2)
_OWN_END = const(3)
_BEST_END = const(4)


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
        self._has_retry = self._slot() in console.store.saves.in_progress()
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
        y, width, total = canvas.height - canvas.footer, canvas.width, max(1, len(self.study.moves))
        if canvas.shows(0, y, width, canvas.footer):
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
            self._explain(point)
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

    def _explain(self, point: "TurningPoint", step: int = 0) -> None:
        """Show a card for each of: the move, a better one, why, and what it comes to."""
        from ..widgets.card import Card

        stage, canvas = self.stage, self.console.canvas
        moves = point.played if step == _PLAYED or (step == _OWN_END and point.ends) else point.best
        self._is_explaining = True
        stage.lay_table(self.playback)
        stage.show(self.seat, has_cursor=True)
        stage.table.advise(moves)
        text = self._say(point, step).copy()
        if step < _WHY:
            text += b" " + stage.table.say_action(canvas, moves).copy()
        areas = stage.table.advice_areas(point.subject if step == _WHY else moves)
        card = Card(self.console, text, areas or [(0, 0, canvas.width, canvas.height // 2)])
        if step >= _WHY and card.pages[-1][1]:  # a sentence would run over: the last area matters most
            card.set_text(text, areas[-1:])
        if step == (_BEST_END if point.ends else _OWN_END):
            card.offer("review.play-on", "review.close", self._offer_to_play_on)
        else:
            card.offer("key.next-one", "review.close", lambda: self._explain(point, step + 1))
        self.console.open(card)

    def _say(self, point: "TurningPoint", step: int) -> "Pen":
        say = self.console.canvas.say_nth
        if step < _WHY:
            return say("review.better" if step else "review.played", 0)
        if step == _WHY:
            return say(*point.why)
        if not point.ends:
            return say("review.worth", point.is_proven, point.loss)
        at = step - _OWN_END
        return say("review.end", at, point.ends[2 * at], point.ends[2 * at + 1])

    def _offer_to_play_on(self) -> None:
        console = self.console
        replaces = self._has_retry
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
