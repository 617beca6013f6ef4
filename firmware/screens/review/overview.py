"""The review's first screen: the graph, then a button for each turning point as the judge finds it."""

from ....engine import games
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import routes, sounds
from ...chrome import ACROSS, footer, header, mark_confirm
from ...screen import IDLE, Screen, step_of
from ...style import BACKDROP, CENTRE, GREY, INK, PANEL, PAPER, RAISED, SEATS, SPARK
from ..widgets.names import name_game
from .graph import Graph
from .routes import to_replay

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ...canvas import Canvas
    from ...console import Console
    from ...screen import Area
    from .study import Study

# The buttons that follow those of the three turning points.
EVERY_MOVE = const(3)
WHOSE = const(4)

_LINE = const(15)
_BAR = const(5)
_BUTTONS = const(22)
_SLICES_A_STEP = const(32)  # unless a press or a picture is waiting
_ACTIONS_A_PICTURE = const(120)  # while the graph grows
_NAMED_WIDTH = const(100)  # a narrower place in the legend has no room for a name


class Overview(Screen):
    def __init__(self, console: "Console", study: "Study") -> None:
        super().__init__(console)
        console.load_theme(study.setup.game)
        name_game(console, study.setup.seats, study.tags)
        canvas = self.canvas
        self.study = study
        self._buttons = WHOSE + (len(study.candidates) > 1)
        if study.cursor < 0:
            study.cursor = WHOSE if self._buttons > WHOSE else 0
        self._legend_y = 1 if canvas.compact else canvas.header + 1
        self._buttons_y = canvas.height - canvas.footer - canvas.px(_BUTTONS)
        self._caption_y = self._buttons_y - _BAR - canvas.px(_LINE)
        top = self._legend_y + canvas.px(_LINE)
        self._graph = Graph(canvas, study, top, self._caption_y - top - 1)
        point_width = canvas.width // (7 if self._buttons > WHOSE else 5)
        rest = (canvas.width - 2 - EVERY_MOVE * point_width) // (self._buttons - EVERY_MOVE)
        self._edges = [2 + at * point_width for at in range(EVERY_MOVE)]
        self._edges += [2 + EVERY_MOVE * point_width + at * rest for at in range(3)]
        self._job: "Iterator[None] | None" = self._find_out()

    def work(self, elapsed: int) -> int:
        if not self._job:
            return IDLE
        left = _SLICES_A_STEP
        for _ in self._job:
            left -= 1
            if not left or self.console.buttons.presses or self.canvas.is_marked():
                return 0
        self._job = None
        return 0

    def press(self, intent: int) -> None:
        console, study = self.console, self.study
        if intent == BACK:
            console.sound(sounds.CANCEL)
            self._leave()
        elif intent == CONFIRM:
            console.sound(sounds.ACCEPT if self._is_ready(study.cursor) else sounds.REFUSE)
            if self._is_ready(study.cursor):
                self._choose(study.cursor)
        elif intent != MENU:
            console.sound(sounds.TICK)
            self._move(step_of(intent))

    def draw(self, canvas: "Canvas") -> None:
        study, width = self.study, canvas.width
        canvas.clear(BACKDROP)
        if not canvas.compact:
            header(canvas, "review.title")
        if study.is_traced and canvas.shows(0, self._legend_y, width, canvas.px(_LINE)):
            self._draw_legend(canvas)
        self._graph.draw(canvas, study.cursor)
        if canvas.shows(0, self._caption_y, width, canvas.px(_LINE)):
            self._draw_caption(canvas)
        if self._is_judging():
            y = self._caption_y + canvas.px(_LINE)
            done = (width - 8) * study.judged[study.seat] // max(1, study.action_counts[study.seat])
            canvas.fill(4, y, width - 8, _BAR - 1, RAISED)
            canvas.fill(4, y, done, _BAR - 1, SPARK)
        if canvas.shows(0, self._buttons_y, width, canvas.px(_BUTTONS)):
            for button in range(self._buttons):
                self._draw_button(canvas, button)
        confirm = "key.change" if study.cursor == WHOSE else "review.show"
        footer(canvas, ACROSS, confirm if self._is_ready(study.cursor) else "", "key.back")

    def buttons(self) -> "list[int]":
        """Return those that the cursor can go to."""
        found = len(self.study.points[self.study.seat])
        return [button for button in range(self._buttons) if button < found or button >= EVERY_MOVE]

    def area(self, button: int) -> "Area":
        left, right = self._edges[button : button + 2]
        return left, self._buttons_y, right - left, self.canvas.px(_BUTTONS)

    def _find_out(self) -> "Iterator[None]":
        study, canvas, graph = self.study, self.canvas, self._graph
        if not study.is_traced:
            yield from self._trace()
        seat = study.seat
        if self._is_judging():
            yield None  # the graph goes out before the judge's code comes in
            from .judging import judge

            judged, points = study.judged[seat], study.points[seat]
            for _ in judge(study, seat):
                if study.judged[seat] != judged:
                    judged = study.judged[seat]
                    canvas.mark(0, self._caption_y, canvas.width, canvas.px(_LINE) + _BAR)
                if study.points[seat] is not points:
                    points = study.points[seat]
                    graph.plant_flags()
                    self._mark_from(graph.area[1])
                if not self._is_judging():
                    break
                yield None
        if not self._is_ready(study.cursor):
            study.cursor = EVERY_MOVE
        self._mark_from(self._caption_y)

    def _trace(self) -> "Iterator[None]":
        study = self.study
        game = games.deal(study.setup)
        for actions, _ in enumerate(study.trace(game), 1):
            if actions % _ACTIONS_A_PICTURE == 0:
                self._graph.plot()
                self.canvas.mark(*self._graph.area)
            if actions % 3 == 0:
                yield None
        self._graph.plot()
        self._mark_from(self._legend_y)

    def _is_judging(self) -> bool:
        study = self.study
        return not study.is_traced or study.judged[study.seat] < study.action_counts[study.seat]

    def _is_ready(self, button: int) -> bool:
        study = self.study
        return study.is_traced and (button >= EVERY_MOVE or button < len(study.points[study.seat]))

    def _move(self, step: int) -> None:
        study, canvas = self.study, self.canvas
        self._mark_button()
        study.cursor = (study.cursor + step) % self._buttons
        while len(study.points[study.seat]) <= study.cursor < EVERY_MOVE:
            study.cursor = (study.cursor + step) % self._buttons
        self._mark_button()
        self._graph.mark_flags(canvas)
        canvas.mark(0, self._caption_y, canvas.width, canvas.px(_LINE))
        mark_confirm(canvas)

    def _choose(self, button: int) -> None:
        study = self.study
        points = study.points[study.seat]
        if button == WHOSE:
            study.seat = (study.candidates * 2)[study.candidates.index(study.seat) + 1]
            self._graph.plant_flags()
            self._job = self._find_out()
            self._mark_from(self._legend_y)
        elif button == EVERY_MOVE:
            to_replay(self.console, study)
        else:
            study.cursor = button + 1 if button + 1 < len(points) else EVERY_MOVE  # for the way back
            to_replay(self.console, study, points[button])

    def _leave(self) -> None:
        console, study = self.console, self.study
        if study.is_kept:
            routes.to_past_games(console, console.game)
        elif "rung" in study.tags:
            routes.to_ladder(console, console.game)
        else:
            routes.to_game_menu(console, console.game)

    def _mark_from(self, y: int) -> None:
        self.canvas.mark(0, y, self.canvas.width, self.canvas.height)

    def _mark_button(self) -> None:
        edges, button = self._edges, self.study.cursor
        self.canvas.mark(
            edges[button], self._buttons_y, edges[button + 1] - edges[button], self.canvas.px(_BUTTONS)
        )

    def _draw_legend(self, canvas: "Canvas") -> None:
        last, seats = self.study.samples[-1], len(self.study.setup.seats)
        width, y = (canvas.width - 4) // seats, self._legend_y
        for seat in range(seats):
            x, score = 4 + seat * width, last[1 + seat]
            canvas.seat_mark(seat, x, y + canvas.px(4), SEATS + seat)
            is_named = (
                width >= canvas.px(_NAMED_WIDTH)
                and canvas.say("review.score", seat, score).width() < width - 10
            )
            pen = canvas.pen if is_named else canvas.say_number(score)
            pen.write(x + 10, y, width - 10, PAPER if seat == self.study.seat else GREY)

    def _draw_caption(self, canvas: "Canvas") -> None:
        study = self.study
        points = study.points[study.seat]
        if study.cursor < len(points):
            point = points[study.cursor]
            pen = canvas.say("review.loss", point.loss, point.is_proven)
        elif not study.is_traced:
            return
        elif self._is_judging():
            pen = canvas.say("review.judging", study.judged[study.seat] + 1, study.action_counts[study.seat])
        elif study.cursor == WHOSE:
            pen = canvas.say("review.whose")
        else:
            pen = canvas.say("review.found" if points else "review.none", len(points))
        pen.write(0, self._caption_y, canvas.width, PAPER, CENTRE)

    def _draw_button(self, canvas: "Canvas", button: int) -> None:
        study = self.study
        x, y = self._edges[button], self._buttons_y
        width = self._edges[button + 1] - x - 2
        has_cursor, is_ready = button == study.cursor, self._is_ready(button)
        canvas.box(
            x, y + 1, width, canvas.px(_BUTTONS) - 3, SPARK if has_cursor else RAISED if is_ready else PANEL
        )
        if button == WHOSE:
            if canvas.say("review.seat", study.seat).width() > width:
                canvas.say("review.seat-mark", study.seat)
        elif button == EVERY_MOVE:
            canvas.say("review.replay")
        elif is_ready:
            canvas.say_number(button + 1)
        else:
            canvas.say("review.awaited" if self._is_judging() else b"")
        canvas.pen.write(x, y + canvas.px(4) - 1, width, INK if has_cursor else PAPER, CENTRE)
