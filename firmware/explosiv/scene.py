"""What the picture shows besides the view. It is worked out once a move, as drawing has no time to."""

from ...engine.explosiv import view as board
from ...engine.explosiv.view import LENGTHS, NO_SEAT
from ...engine.native import const

NO_LINE = const(-1)


class Scene:
    def __init__(self, players: int) -> None:
        self.points = [0] * players
        self.leaders = bytearray(players + 1)
        self.leads = bytearray(players + 1)
        self.worths = [0] * (players + 1)
        self.scoring = NO_LINE
        self.totals = [0] * players  # in the line being scored
        self.burst = NO_LINE  # the line whose suitcase is going off

    def reckon(self, view: bytearray) -> None:
        for line in range(len(self.worths)):
            leader = self.leaders[line] = board.leader(view, line)
            self.leads[line] = (
                view[LENGTHS + line] > 0 if leader == NO_SEAT else board.total(view, leader, line)
            )
            self.worths[line] = board.worth(view, line)
