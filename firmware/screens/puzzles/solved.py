"""Notes a solved puzzle in the player's record. It is a route, as a table leaves no room for the write."""

from ....engine.native import const
from ...routes import route

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console
    from ...screen import Screen


@route
def to_solved(
    console: "Console", index: int, has_star: bool, is_visit: bool, celebrates: bool, is_helped: bool
) -> "Screen":
    from .progress import HELPED, SOLVED, Progress

    progress = Progress(console)
    progress.keep(index, SOLVED if has_star else HELPED, is_visit)
    if celebrates:
        from .success import Success

        return Success(console, progress, is_helped)
    from .chooser import Chooser

    return Chooser(console)
