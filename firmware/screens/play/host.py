"""All that a table has of its game, under the name `match`. The position is out of its reach."""

from ....engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .stage import Stage


class Host:
    def __init__(self, stage: "Stage") -> None:
        self.console = stage.console
        self.canvas = stage.canvas
        #: PERSON or a computer's level, for each seat; and each seat's player, if that is known.
        self.seats = stage.seats
        self.seated: "list[int] | None" = stage.referee.tags.get("players")
        self.play = stage.choose
        self.pause = stage.pause
        self.tween = stage.tween
        #: A person has asked for the turn back, so the computers neither wait nor are animated.
        self.is_hurried = False
        #: Milliseconds. A table sets it to 0 to have a computer's next move take its full time.
        self.since_move = 0
