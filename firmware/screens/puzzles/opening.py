"""Opens a puzzle: its briefing at once, and its table underneath while that is being read."""

from ....engine import games, modules
from ....engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console
    from ...screen import Screen


def open_puzzle(console: "Console", game: str, number: int, is_visit: bool) -> "Screen":
    """Return the screen that goes on top. See `routes.to_puzzle`."""
    console.load_theme(game)
    count = console.pack.row_count("puzzles")
    if not count:
        from ..home.game_menu import GameMenu

        return GameMenu(console, game)
    if not 1 <= number <= count:
        from .chooser import Chooser
        from .progress import Progress

        return Chooser(console, Progress(console))
    with modules.borrowed("firmware.screens.puzzles"):  # or the attempt, which comes later, would keep it
        from .briefing import Briefing

    index = number - 1
    puzzle = games.part(game, "puzzles").Puzzle(console.pack.row("puzzles", index))
    briefing = Briefing(console, puzzle, index)
    console.canvas.flush(briefing)
    from .attempt import Attempt

    console.open(Attempt(console, puzzle, index, is_visit).stage)
    return briefing
