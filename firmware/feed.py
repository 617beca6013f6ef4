"""What a stage is fed by: a referee here, one across a link, or a game that is over."""

from ..engine.game import NOBODY
from ..engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ..engine.game import Game


class Feed:
    #: How long the loop may rest when `think` has no action yet.
    rest_ms = 0

    def __init__(self, game: "Game", tags: "dict[str, Any]") -> None:
        #: A stage asks it for views, events and whose turn it is, and never looks at its position.
        self.game = game
        self.setup = game.setup
        #: Facts beyond the rules, which are saved with the moves. docs/storage.md lists them.
        self.tags = tags

    def play(self, moves: "bytes | bytearray") -> None:
        """Make an action: a person's, or one that `think` gave. What came of it is in the game's events."""
        raise NotImplementedError

    def is_person(self, seat: int) -> bool:
        """Tell whether a seat is played with this console's buttons."""
        return False

    def is_over(self) -> bool:
        return self.game.to_move() == NOBODY

    def think(self) -> "bytes | None":
        """Give the mover, who is no person here, a few milliseconds. Return the action once there is one."""
        return None

    def pace_ms(self, usual_ms: int) -> int:
        """Return how long after the last action the one that `think` gave is to be played."""
        return usual_ms

    def stop_thinking(self) -> None:
        """Drop a decision that is under way. It starts again later, and comes out the same."""

    def keep_moves(self) -> None:
        """Save what has been played."""
