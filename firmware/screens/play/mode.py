"""A way to play: its menu, and what follows an action or the end."""

from ....engine.game import NOBODY
from ....engine.native import const
from ...screen import UNTIL_CONFIRMED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ...canvas import Canvas
    from .stage import Stage

    Offer = tuple[str, Callable[[], None]]  # a phrase in the pause menu, and what it leads to


class Mode:
    stage: "Stage"  # which sets this before it calls anything
    #: The phrase for the pause menu's last item.
    leave_key = "pause.quit"
    gives_hints = False
    #: Whether the table's clock runs, and whether a person can be too late by it.
    has_clock = True
    clock_expires = True
    #: The one seat whose view is shown, or NOBODY for whichever may be.
    seat = NOBODY
    #: A kind of event at which the last action's animation stops, as the game goes on past the goal.
    stops_at = -1
    #: How long scores stay up.
    scores_ms = UNTIL_CONFIRMED

    def finish(self) -> None:
        """Go on from a game that is over, or whose goal is decided."""
        self.leave()

    def leave(self) -> None:
        """Go to wherever the pause menu's last item leads."""
        raise NotImplementedError

    def pause_title(self) -> str:
        return "pause.title"

    def actions(self) -> "list[Offer]":
        """Return what the pause menu offers to do back at the table."""
        return []

    def pages(self) -> "list[Offer]":
        """Return what it offers to open over itself."""
        return []

    def hint(self) -> None:
        """Advise the person who is to move, in a mode that `gives_hints`."""

    def takes(self, intent: int) -> bool:
        """Have the first say on a press. Return whether that was the end of it."""
        return False

    def allows(self, moves: "bytes | bytearray") -> bool:
        """Tell whether a person may make an action that the rules allow."""
        return True

    def follow(self) -> None:
        """Take note that an action has been made, whoever's it was."""

    def dress(self) -> None:
        """Add to a table that has just been given a new view."""

    def work(self, elapsed: int) -> "int | None":
        """Do a little work and return how long the loop may rest, or return None to let the game go on."""
        return None

    def interrupt(self) -> None:
        """Drop work that is under way, as a menu is opening or the game will change."""

    def resume(self) -> None:
        """Carry on, now that the screen over the stage has closed."""

    def draw(self, canvas: "Canvas") -> None:
        """Draw over the table."""
