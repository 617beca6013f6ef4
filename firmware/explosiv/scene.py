"""What the picture shows besides the view. It is worked out once a move."""

from ...engine.explosiv import view as board
from ...engine.explosiv.view import ASIDE, LENGTHS, PLAYERS
from ...engine.game import NO_SEAT
from ...engine.native import const
from ..screens.widgets.portraits import CROSS, GLAD, WORRIED
from .layout import FUSE_LENGTH

NO_LINE = const(-1)
WORTH_A_WORD = const(6)  # points, won or lost


class Standing:
    """How a line stands for one seat: its own total, against that of its strongest rival there."""

    def __init__(self, view: bytearray, line: int, seat: int) -> None:
        claims = [board.claim(view, each, line) for each in range(view[PLAYERS])]
        best = max(claims)
        self.leader = claims.index(best) if claims.count(best) == 1 else NO_SEAT
        self.own_total = 0
        if seat >= 0:
            self.own_total = claims[seat] >> 8
            claims[seat] = 0
        self.rival = claims.index(max(claims))
        self.rival_total = claims[self.rival] >> 8
        self.worth = board.worth(view, line)  # 0 until its suitcase is laid out


class Scene:
    def __init__(self, players: int) -> None:
        self.moods = bytearray(players)
        self.points = [0] * players
        self.standings: "list[Standing]" = []
        self.longest = 0  # the cards in the longest line
        self.fuse_length = FUSE_LENGTH  # the cards that would make a line a bomb
        self.has_overtaken = False  # the last move took a suitcase's lead from another seat
        self.scoring = NO_LINE
        self.reason = 0  # what decides the line being scored

    def reckon(self, view: bytearray, seat: int) -> None:
        lines = view[PLAYERS] + 1
        self.standings = [Standing(view, line, seat) for line in range(lines)]
        self.longest = max(view[LENGTHS : LENGTHS + lines])
        self.fuse_length = max(self.longest, 1) if view[board.LONGEST_EXPLODES] else FUSE_LENGTH
        self.moods = bytearray(view[PLAYERS])
        self.has_overtaken = False
        for standing in self.standings:
            if standing.worth < 0 and standing.leader != NO_SEAT:
                self.moods[standing.leader] = WORRIED
        if view[board.LAST_SEAT] != NO_SEAT:
            self._react(view, view[board.LAST_SEAT], board.line_of(view[board.LAST_MOVE]))

    def _react(self, view: bytearray, mover: int, line: int) -> None:
        """Show what the last move did: a lost card, or a suitcase that has changed hands."""
        if line == ASIDE:
            self.moods[mover] = CROSS
        elif self.standings[line].leader == mover and self.standings[line].worth > 0:
            before = bytearray(view)
            before[LENGTHS + line] -= 1
            overtaken = board.leader(before, line)
            self.has_overtaken = overtaken != NO_SEAT and overtaken != mover
            if self.has_overtaken:
                self.moods[overtaken] = CROSS
            self.moods[mover] = GLAD
