"""Acts out each event, changing the view on the way to the next one."""

from ...engine.explosiv import rules
from ...engine.explosiv import view as board
from ...engine.explosiv.view import ASIDE, LENGTHS, NO_SEAT, move_of
from ...engine.native import const
from .. import sounds
from ..effects import between, shake
from ..screen import FRAME, UNTIL_CONFIRMED
from .scene import NO_LINE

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
        table.console.sound(sounds.REFUSE)
        table.tell("event", kind, seat, a & 15, b)
        table.canvas.mark_all()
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
        scene.reckon(table.view)
        scene.worths = [0] * table.layout.lines
        table.tell("event", kind, seat, a, b)
        table.canvas.mark_all()
        yield 250
    elif kind == rules.LAID_OUT:
        scene.worths[a] = b
        table.canvas.mark(0, table.layout.row_y(a), table.canvas.width, table.layout.row)
        table.console.sound(sounds.CARD)
        yield 120


def _place(table: "ExplosivTable", seat: int, line: int, number: int) -> "Iterator[int]":
    view, layout, scene = table.view, table.layout, table.scene
    across, down = layout.pitch // 2, layout.card_height // 2
    if seat == table.seat:
        start = (layout.hand_x(number) + 1 + across, layout.band + down)
    else:
        start = (seat * layout.seat_width + layout.seat_width // 2 + across, down)
    end = (layout.card_x(view[LENGTHS + line]) + across, layout.card_y(line) + down)
    yield from table.flight.fly(seat << 4 | number, start, end, 270)
    board.make_move(view, move_of(line, number))
    worth = scene.worths[line]
    scene.reckon(view)
    if not view[board.LONGEST_EXPLODES]:
        scene.worths[line] = worth  # an explosion is an event of its own
    table.console.sound(sounds.CARD)
    table.tell("event", rules.PLACED, seat, line, number)
    table.canvas.mark_all()
    if board.is_round_over(view):
        yield 700


def _explode(table: "ExplosivTable", line: int, cost: int) -> "Iterator[int]":
    layout, scene = table.layout, table.scene
    table.console.sound(sounds.BLAST)
    scene.scoring = NO_LINE
    scene.burst = line
    scene.worths[line] = -cost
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
    scene.scoring = line
    scene.totals = [board.total(table.view, each, line) for each in range(table.players)]
    table.tell("scored", reason, seat, line, worth)
    table.canvas.mark_all()
    if seat != NO_SEAT:
        yield 200
        table.console.sound(sounds.GAIN if worth > 0 else sounds.REFUSE)
        before = scene.points[seat]
        for progress in table.match.tween(50 * abs(worth)):
            scene.points[seat] = between(before, before + worth, progress)
            table.canvas.mark(seat * layout.seat_width, 0, layout.seat_width, layout.top)
            yield FRAME
    yield UNTIL_CONFIRMED if table.seat >= 0 else 1800
