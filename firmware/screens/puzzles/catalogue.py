"""The grade, theme and target of each puzzle, and one of them chosen. Choosing allocates nothing."""

from array import array

from ....engine import games
from ....engine.native import const
from .progress import ROWS, SOLVED, UNSOLVED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console
    from .progress import Progress

THEMES = const(16)
_ANY_THEME = const(-1)


class Catalogue:
    def __init__(self, console: "Console", progress: "Progress") -> None:
        """Reading every row takes the chip a second, so at first only the chosen one and the last are."""
        self._pack = console.pack
        self._puzzle_class = games.part(console.game, "puzzles").Puzzle
        self.progress = progress
        self.count = count = self.progress.count
        self.grades = bytearray(count)  # 0 until a puzzle has been read
        self.themes = bytearray(count)
        self.targets = bytearray(count)
        self.chosen = self._first_chosen = max(self.progress.next_unsolved(), 0)
        self._reach = 0  # how far to each side of that one the rows have been read
        self.top_grade: int = self._puzzle_class(self._pack.row(ROWS, count - 1)).grade
        #: By grade, how many puzzles there are and how many are solved.
        self.in_grade = [0] * (self.top_grade + 1)
        self.solved_in_grade = [0] * (self.top_grade + 1)
        #: The same by theme, within the chosen one's grade.
        self.in_theme = [0] * THEMES
        self.solved_in_theme = [0] * THEMES
        #: Those of the chosen one's grade and theme come first, and it is at `place` among them.
        self.alike = array("H", bytes(2 * count))
        self.place = 0
        self._read(self.chosen)
        self.choose(self.chosen)

    def is_whole(self) -> bool:
        return 2 * self._reach >= self.count

    def read_on(self) -> None:
        """Read two more rows, the nearest first. They show from the next `choose`."""
        self._reach += 1
        self._read((self._first_chosen + self._reach) % self.count)
        self._read((self._first_chosen - self._reach) % self.count)

    def choose(self, chosen: int) -> None:
        self.chosen = chosen
        grades, in_theme = self.grades, self.in_theme
        grade = grades[chosen]
        for theme in range(THEMES):
            in_theme[theme] = self.solved_in_theme[theme] = 0
        for index in range(self.count):
            if grades[index] == grade:
                theme = self.themes[index]
                if theme == self.themes[chosen]:
                    self.alike[in_theme[theme]] = index
                if index == chosen:
                    self.place = in_theme[theme]
                in_theme[theme] += 1
                self.solved_in_theme[theme] += self.progress.state(index) == SOLVED

    def step_grade(self, step: int) -> None:
        grade = (self.grades[self.chosen] - 1 + step) % self.top_grade + 1
        while not self.in_grade[grade]:
            grade = (grade - 1 + step) % self.top_grade + 1
        self._choose_among(grade, _ANY_THEME)

    def step_theme(self, step: int) -> None:
        theme = (self.themes[self.chosen] + step) % THEMES
        while not self.in_theme[theme]:
            theme = (theme + step) % THEMES
        self._choose_among(self.grades[self.chosen], theme)

    def step_puzzle(self, step: int) -> None:
        self.place = (self.place + step) % self.in_theme[self.themes[self.chosen]]
        self.chosen = self.alike[self.place]

    def _choose_among(self, grade: int, theme: int) -> None:
        """Choose the first of those that have come least far."""
        found, least = 0, SOLVED + 1
        for index in range(self.count):
            if self.grades[index] == grade and (theme == _ANY_THEME or self.themes[index] == theme):
                state = self.progress.state(index)
                if state < least:
                    found, least = index, state
                if state == UNSOLVED:
                    break
        self.choose(found)

    def _read(self, index: int) -> None:
        if not self.grades[index]:
            puzzle = self._puzzle_class(self._pack.row(ROWS, index))
            self.grades[index], self.themes[index] = puzzle.grade, puzzle.theme
            self.targets[index] = puzzle.target
            self.in_grade[puzzle.grade] += 1
            self.solved_in_grade[puzzle.grade] += self.progress.state(index) == SOLVED
