"""Picks a puzzle in three short steps: its grade, its theme, itself. It opens on the last of them."""

from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU, UP
from ... import players, routes, sounds
from ...chrome import ACROSS, footer, header, mark_footer
from ...screen import IDLE, Screen, step_of
from ...style import BACKDROP, CENTRE, GREY, INK, LARGE, PANEL, PAPER, RAISED, RIGHT, SPARK
from .catalogue import THEMES, Catalogue
from .progress import SOLVED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console
    from ...screen import Area
    from .progress import Progress

# The bands that the cursor can be in.
GRADE = const(0)
THEME = const(1)
PUZZLE = const(2)
_BACK_KEYS = const(("key.back", "puzzles.to-grades", "puzzles.to-themes"))

_COLUMNS = const(7)
_TILES = const(14)
_GOAL = const(16)
_READS_A_STEP = const(3)
_STEPS_A_PICTURE = const(8)
_FULL_HEIGHT = const(240)  # what the layout with a heading needs


class Chooser(Screen):
    def __init__(self, console: "Console", progress: "Progress") -> None:
        """The game's theme is loaded. The caller reads the `progress`, as it has more stack to spare."""
        super().__init__(console)
        canvas = self.canvas
        self.catalogue = catalogue = Catalogue(console, progress)
        self.band = PUZZLE
        self._steps = 0
        self._title = canvas.say("menu.puzzles").copy()
        if len(players.everyone(console)) > 1:
            self._title = players.name_of(console, players.current(console))
        self._title += (
            b"  " + canvas.say("puzzles.tally", catalogue.progress.solved_count(), catalogue.count).copy()
        )
        self._is_full = canvas.height >= _FULL_HEIGHT
        self._has_header = self._is_full or canvas.tiny
        self._row, self._tile_height = (34, 30) if self._is_full else (23, 18) if canvas.tiny else (28, 22)
        self._grades_y = 2 + canvas.header * self._has_header
        self._themes_y = self._grades_y + self._row
        self._tiles_y = self._themes_y + self._row
        self._goal_y = self._tiles_y + 2 * self._tile_height
        self._tile_width = (canvas.width - 2) // _COLUMNS
        self._left = (canvas.width - _COLUMNS * self._tile_width) // 2 + 1

    def work(self, elapsed: int) -> int:
        catalogue = self.catalogue
        if catalogue.is_whole():
            return IDLE
        for _ in range(_READS_A_STEP):
            catalogue.read_on()
        self._steps += 1
        if catalogue.is_whole() or self._steps == _STEPS_A_PICTURE:
            catalogue.choose(catalogue.chosen)
            self.canvas.mark(0, self._grades_y, self.canvas.width, self._goal_y - self._grades_y)
        return 0

    def press(self, intent: int) -> None:
        console = self.console
        has_pad = console.buttons.has_pad
        if intent == MENU or (intent == BACK and (has_pad or self.band == GRADE)):
            console.sound(sounds.CANCEL)
            routes.to_game_menu(console, console.game)
        elif intent == CONFIRM and self.band == PUZZLE:
            console.sound(sounds.ACCEPT)
            routes.to_puzzle(console, console.game, self.catalogue.chosen + 1)
        elif intent == CONFIRM or intent == BACK or (intent >= UP and has_pad):
            console.sound(sounds.CARD)
            self.band = (self.band + (-1 if intent == BACK else step_of(intent))) % 3
            self._mark_from(self._grades_y)
            mark_footer(self.canvas)
        else:
            console.sound(sounds.TICK)
            self._move(step_of(intent))

    def draw(self, canvas: "Canvas") -> None:
        catalogue, width = self.catalogue, canvas.width
        canvas.clear(BACKDROP)
        if self._has_header:
            header(canvas, self._title)
        if canvas.shows(0, self._grades_y, width, self._row):
            for grade in range(1, catalogue.top_grade + 1):
                self._draw_grade(canvas, grade)
        theme = catalogue.themes[catalogue.chosen]
        if canvas.shows(0, self._themes_y, width, self._row):
            self._draw_theme(canvas, theme)
        first = catalogue.place // _TILES * _TILES
        for place in range(first, min(first + _TILES, catalogue.in_theme[theme])):
            self._draw_tile(canvas, place)
        y = self._goal_y + 1
        canvas.say("goal", catalogue.targets[catalogue.chosen]).write(0, y, width, PAPER, CENTRE)
        if self._is_full:
            room = canvas.height - canvas.footer - y - canvas.px(_GOAL)
            canvas.say_nth("theme-help", theme).wrap(4, y + canvas.px(_GOAL), width - 8, room, GREY, CENTRE)
        back = _BACK_KEYS[GRADE if self.console.buttons.has_pad else self.band]
        footer(canvas, ACROSS, "key.play" if self.band == PUZZLE else "key.choose", back)

    def area(self, band: int, index: int) -> "Area":
        """`index` is a grade, 0 for the theme, or a puzzle's place."""
        width = _COLUMNS * self._tile_width
        if band == PUZZLE:
            return self._tile_x(index), self._tile_y(index), self._tile_width, self._tile_height
        if band == THEME:
            return self._left, self._themes_y, width, self._row
        width //= self.catalogue.top_grade
        return self._left + (index - 1) * width, self._grades_y, width, self._row

    def places_shown(self) -> range:
        catalogue = self.catalogue
        first = catalogue.place // _TILES * _TILES
        return range(first, min(first + _TILES, catalogue.in_theme[catalogue.themes[catalogue.chosen]]))

    def _move(self, step: int) -> None:
        catalogue = self.catalogue
        before = catalogue.place
        if self.band == GRADE:
            catalogue.step_grade(step)
            self._mark_from(self._grades_y)
        elif self.band == THEME:
            catalogue.step_theme(step)
            self._mark_from(self._themes_y)
        else:
            catalogue.step_puzzle(step)
            self._mark_tile(before)
            self._mark_tile(catalogue.place)
            self.canvas.mark(0, self._goal_y, self.canvas.width, self.canvas.px(_GOAL))
            if before // _TILES != catalogue.place // _TILES:
                self._mark_from(self._tiles_y)

    def _mark_from(self, y: int) -> None:
        self.canvas.mark(0, y, self.canvas.width, self.canvas.height - self.canvas.footer - y)

    def _mark_tile(self, place: int) -> None:
        self.canvas.mark(self._tile_x(place), self._tile_y(place), self._tile_width, self._tile_height)

    def _tile_x(self, place: int) -> int:
        return self._left + place % _COLUMNS * self._tile_width

    def _tile_y(self, place: int) -> int:
        return self._tiles_y + place % _TILES // _COLUMNS * self._tile_height

    def _draw_grade(self, canvas: "Canvas", grade: int) -> None:
        catalogue = self.catalogue
        width = _COLUMNS * self._tile_width // catalogue.top_grade
        x, y, height = self._left + (grade - 1) * width, self._grades_y, self._row - 3
        is_chosen = grade == catalogue.grades[catalogue.chosen]
        has_cursor = is_chosen and self.band == GRADE
        canvas.box(x, y, width - 2, height, SPARK if has_cursor else PAPER if is_chosen else PANEL)
        ink = INK if is_chosen else PAPER
        middle = y + (height - 6) // 2
        pitch = 3 if canvas.tiny else 4
        left = x + (width - pitch * catalogue.top_grade) // 2 - canvas.px(8)
        canvas.figure(grade, left, middle - canvas.px(9), ink, LARGE)
        for bar in range(catalogue.top_grade):  # which rise with the grade
            colour = ink if bar < grade else GREY if is_chosen else RAISED
            rise = canvas.px(2 * bar)
            canvas.fill(
                left + canvas.px(13) + pitch * bar, middle + 3 - rise, pitch - 1, canvas.px(4) + rise, colour
            )
        solved = catalogue.solved_in_grade[grade] if catalogue.is_whole() else 0
        _draw_share(canvas, x + 3, y + height - 6, width - 8, solved, catalogue.in_grade[grade])

    def _draw_theme(self, canvas: "Canvas", chosen: int) -> None:
        catalogue = self.catalogue
        x, y = self._left, self._themes_y
        width, height = _COLUMNS * self._tile_width - 2, self._row - 3
        has_cursor = self.band == THEME
        ink = INK if has_cursor else PAPER
        canvas.box(x, y, width, height, SPARK if has_cursor else PANEL)
        top = y + (height - 6 - canvas.large_line) // 2
        canvas.say_nth("theme", chosen).write(x + 5, top, width - canvas.px(62), ink, LARGE)
        pen = canvas.say("puzzles.tally", catalogue.solved_in_theme[chosen], catalogue.in_theme[chosen])
        pen.write(x + width - canvas.px(58), top + canvas.px(3), canvas.px(54), ink, RIGHT)
        present = 0
        for theme in range(THEMES):
            present += catalogue.in_theme[theme] > 0
        pitch = (width - 4) // present
        for theme in range(THEMES):
            if catalogue.in_theme[theme]:
                if theme == chosen:
                    canvas.fill(x + 2, y + height - 6, pitch, 6, PAPER)
                solved = catalogue.solved_in_theme[theme]
                _draw_share(canvas, x + 3, y + height - 5, pitch - 2, solved, catalogue.in_theme[theme])
                x += pitch

    def _draw_tile(self, canvas: "Canvas", place: int) -> None:
        x, y = self._tile_x(place), self._tile_y(place)
        width, height = self._tile_width - 2, self._tile_height - 2
        if not canvas.shows(x, y, width, height):
            return
        catalogue = self.catalogue
        index = catalogue.alike[place]
        state = catalogue.progress.state(index)
        is_chosen = place == catalogue.place
        has_cursor = is_chosen and self.band == PUZZLE
        canvas.box(x, y, width, height, SPARK if has_cursor else PAPER if is_chosen else PANEL)
        ink = INK if is_chosen else SPARK if state == SOLVED else PAPER
        canvas.say("puzzles.tile", index + 1, state).write(
            x, y + (height - canvas.line) // 2, width, ink, CENTRE
        )


def _draw_share(canvas: "Canvas", x: int, y: int, width: int, part: int, whole: int) -> None:
    canvas.fill(x, y, width, 4, INK)
    if part:
        canvas.fill(x + 1, y + 1, max(1, (width - 2) * part // whole), 2, SPARK)
