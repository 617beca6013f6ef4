"""Acts out a blast, and the scoring of a line. It is in memory only meanwhile."""

from ...engine.explosiv import rules
from ...engine.game import NO_SEAT
from ...engine.native import const
from .. import sounds
from ..effects import shake
from ..screen import UNTIL_CONFIRMED
from ..screens.widgets.portraits import DAZED, GLAD
from .scene import NO_LINE, WORTH_A_WORD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .table import ExplosivTable


def explode(table: "ExplosivTable", line: int, cost: int) -> "Iterator[int]":
    scene, picture = table.scene, table.picture
    table.console.sound(sounds.BLAST)
    scene.scoring = NO_LINE
    standing = scene.standings[line]
    standing.worth = -cost
    for seat in range(table.players):
        scene.moods[seat] = DAZED if seat == standing.leader else GLAD
    table.tell("event", rules.EXPLODED, 0, line, cost)
    picture.show()
    picture.show_burst(line)
    if standing.leader != NO_SEAT:
        picture.react(standing.leader, DAZED)
    yield from shake(table.match)
    yield 250
    picture.show_burst(NO_LINE)
    yield 600


def score(table: "ExplosivTable", seat: int, line: int, reason: int, worth: int) -> "Iterator[int]":
    scene, seats = table.scene, table.picture.seats
    scene.scoring, scene.reason = line, reason
    scene.moods = bytearray(table.players)
    seats.hush()
    table.tell("scored", reason, seat, line, worth)
    table.picture.show()
    if seat != NO_SEAT:
        yield 200
        mood = GLAD if worth > 0 else DAZED
        seats.set_mood(seat, mood)
        if abs(worth) >= WORTH_A_WORD:
            table.picture.react(seat, mood)
        if worth < 0:
            table.console.sound(sounds.REFUSE)
        scene.points[seat] += worth
        yield from seats.count_up(seat, scene.points[seat])
    yield UNTIL_CONFIRMED if table.seat >= 0 else 1800
