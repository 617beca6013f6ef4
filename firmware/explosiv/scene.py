"""What the picture shows besides the view. It is worked out once a move, as drawing has no time to."""

from ...engine.explosiv import view as board
from ...engine.explosiv.view import ASIDE, LENGTHS, PLAYERS
from ...engine.game import NO_SEAT
from ...engine.native import const
from ...engine.setup import FIRST_RIVAL, PERSON
from .layout import FUSE_LENGTH

NO_LINE = const(-1)

# Moods, which number the sprites that are drawn on a face.
CALM = const(0)
GLAD = const(1)
WORRIED = const(2)
DAZED = const(3)
CROSS = const(4)

_GANGSTERS = const(12)  # the face after theirs is a person's


class Standing:
    """How a line stands for one seat: its own total, against that of its strongest rival there."""

    def __init__(self, view: bytearray, line: int, seat: int) -> None:
        claims = [board.claim(view, each, line) for each in range(view[PLAYERS])]
        best = max(claims)
        self.leader = claims.index(best) if claims.count(best) == 1 else NO_SEAT
        self.own_total = 0
        if seat >= 0 and claims[seat]:
            self.own_total = board.total(view, seat, line)
            claims[seat] = 0
        self.rival = claims.index(max(claims))
        self.rival_total = board.total(view, self.rival, line) if claims[self.rival] else 0
        self.worth = board.worth(view, line)  # 0 until its suitcase is laid out


class Scene:
    def __init__(self, players: int) -> None:
        self.faces = bytes(players)
        self.moods = bytearray(players)
        self.points = [0] * players
        self.standings: "list[Standing]" = []
        self.longest = 0  # the cards in the longest line
        self.fuse_length = FUSE_LENGTH  # the cards that would make a line a bomb
        self.burst = NO_LINE  # the line whose suitcase is going off
        self.scoring = NO_LINE
        self.reason = 0  # what decides the line being scored
        self.totals = [0] * players  # in that line

    def cast(self, seats: "bytes | bytearray") -> None:
        """Give a rival its own face. Any other computer borrows one, from about its level of the ladder."""
        self.faces = bytes(_face(seats[seat], seat) for seat in range(len(seats)))

    def reckon(self, view: bytearray, seat: int) -> None:
        lines = view[PLAYERS] + 1
        self.standings = [Standing(view, line, seat) for line in range(lines)]
        self.longest = max(view[LENGTHS : LENGTHS + lines])
        self.fuse_length = max(self.longest, 1) if view[board.LONGEST_EXPLODES] else FUSE_LENGTH
        self.moods = bytearray(view[PLAYERS])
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
            if overtaken != NO_SEAT:
                self.moods[overtaken] = CROSS
            self.moods[mover] = GLAD


def _face(level: int, seat: int) -> int:
    if level == PERSON:
        return _GANGSTERS
    return (level - FIRST_RIVAL if level >= FIRST_RIVAL else 3 * (level - 1) + seat) % _GANGSTERS
