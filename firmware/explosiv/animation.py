"""Acts out each event, changing the view on the way to the next one."""

from ...engine.explosiv import rules
from ...engine.explosiv import view as board
from ...engine.explosiv.view import ASIDE, HANDS, LENGTHS, move_of
from ...engine.game import NO_SEAT
from ...engine.native import const
from .. import sounds
from ..effects import between, shake
from ..screen import FRAME, UNTIL_CONFIRMED
from .scene import DAZED, GLAD, NO_LINE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .table import ExplosivTable

_BURST_SIZE = const(48)


def animate(table: "ExplosivTable", kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
    scene = table.scene
    if kind == rules.PLACED:
        yield from _place(table, seat, a, b)
    elif kind == rules.PUT_ASIDE or kind == rules.FORFEITED:
        board.make_move(table.view, move_of(ASIDE, b))
        table.reckon()
        table.console.sound(sounds.REFUSE)
        table.tell("event", kind, seat, a & 15, b)
        yield 900
        if kind == rules.FORFEITED:
            table.tell("refusal", a >> 4, a & 15, b)
            yield 1200
    elif kind == rules.EXPLODED:
        yield from _explode(table, a, b)
    elif kind == rules.SCORED:
        yield from _score(table, seat, a & 15, a >> 4, b - rules.WORTH_BIAS)
    elif kind == rules.ROUND_BEGUN:
        table.view[:] = table.next_view
        scene.scoring = NO_LINE
        table.reckon()
        for standing in scene.standings:
            standing.worth = 0
        table.tell("event", kind, seat, a, b)
        yield 250
    elif kind == rules.LAID_OUT:
        scene.standings[a].worth = b
        table.canvas.mark(*table.layout.line_area(a))
        table.console.sound(sounds.CARD)
        yield 120


def _place(table: "ExplosivTable", seat: int, line: int, number: int) -> "Iterator[int]":
    view, layout, scene = table.view, table.layout, table.scene
    x, y, width, height = layout.hand_area(number) if seat == table.seat else layout.seat_area(seat)
    table.flight.width = layout.pitch
    end = (
        layout.card_x(view[LENGTHS + line]) + layout.pitch // 2,
        layout.card_y(line) + layout.card_height // 2,
    )
    table.tell("event", rules.PLACED, seat, line, number)
    hand = view[HANDS + seat]
    view[HANDS + seat] ^= 1 << number - 1  # it is in the air
    table.canvas.mark(*layout.seat_area(seat))
    table.canvas.mark(*layout.hand_area(number))
    yield from table.flight.fly(seat << 4 | number, (x + width // 2, y + height // 2), end, 270)
    view[HANDS + seat] = hand
    board.make_move(view, move_of(line, number))
    worth = scene.standings[line].worth
    table.reckon()
    if not view[board.LONGEST_EXPLODES]:
        scene.standings[line].worth = worth  # an explosion is an event of its own
    table.console.sound(sounds.CARD)
    if board.is_round_over(view):
        yield 700


def _explode(table: "ExplosivTable", line: int, cost: int) -> "Iterator[int]":
    layout, scene = table.layout, table.scene
    table.console.sound(sounds.BLAST)
    scene.scoring = NO_LINE
    scene.burst = line
    standing = scene.standings[line]
    standing.worth = -cost
    for seat in range(table.players):
        scene.moods[seat] = DAZED if seat == standing.leader else GLAD
    table.tell("event", rules.EXPLODED, 0, line, cost)
    table.canvas.mark_all()
    yield from shake(table.match)
    yield 250
    scene.burst = NO_LINE
    table.canvas.mark(
        0, layout.row_y(line) + (layout.row - _BURST_SIZE) // 2, layout.left + 8, _BURST_SIZE + 1
    )
    yield 600


def _score(table: "ExplosivTable", seat: int, line: int, reason: int, worth: int) -> "Iterator[int]":
    layout, scene = table.layout, table.scene
    scene.scoring, scene.reason = line, reason
    scene.moods = bytearray(table.players)
    scene.totals = [board.total(table.view, each, line) for each in range(table.players)]
    table.tell("scored", reason, seat, line, worth)
    table.canvas.mark_all()
    if seat != NO_SEAT:
        yield 200
        table.console.sound(sounds.GAIN if worth > 0 else sounds.REFUSE)
        scene.moods[seat] = GLAD if worth > 0 else DAZED
        before = scene.points[seat]
        for progress in table.match.tween(50 * abs(worth)):
            scene.points[seat] = between(before, before + worth, progress)
            table.canvas.mark(*layout.seat_area(seat))
            yield FRAME
    yield UNTIL_CONFIRMED if table.seat >= 0 else 1800
