"""Notes a solved puzzle in the player's record. It is a route, as a table leaves no room for the write."""

from ....engine.native import const
from ... import routes
from ...screen import Screen
from ...style import BACKDROP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console


class Solved(Screen):
    """Blank, for one step. Until that is over, a stray word on the stack may keep the table."""

    def __init__(
        self, console: "Console", index: int, has_star: bool, is_visit: bool, is_helped: "bool | None"
    ) -> None:
        """`is_helped` is None for a player who has left, and so sees no celebration."""
        super().__init__(console)
        self._solution = index, has_star, is_visit, is_helped

    def receive(self, intent: int) -> None:
        pass

    def work(self, elapsed: int) -> int:
        self.console.go(_note, self.console, *self._solution)
        return 0

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(BACKDROP)


def _note(
    console: "Console", index: int, has_star: bool, is_visit: bool, is_helped: "bool | None"
) -> "Screen":
    from .progress import HELPED, SOLVED, Progress

    progress = Progress(console)
    progress.keep(index, SOLVED if has_star else HELPED, is_visit)
    if is_helped is None:
        from .chooser import Chooser

        return Chooser(console, progress)
    from .success import Success

    return Success(console, progress, is_helped)


to_solved = routes.route(Solved)
