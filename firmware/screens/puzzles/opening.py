"""Opens a puzzle: its briefing at once, and its table underneath while that is being read."""

from ....engine import games
from ....engine.native import const
from .briefing import Briefing

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console


def open_puzzle(console: "Console", index: int) -> Briefing:
    """The game's theme is loaded. Return the screen that goes on top."""
    puzzle = games.part(console.game, "puzzles").Puzzle(console.pack.row("puzzles", index))
    briefing = Briefing(console, puzzle, index)
    console.canvas.flush(briefing)
    from .attempt import Attempt

    console.open(Attempt(console, puzzle, index))
    return briefing
