"""Acts out each event, changing the view on the way to the next one."""

from ...engine.explosiv import rules
from ...engine.explosiv import view as board
from ...engine.explosiv.view import ASIDE, HANDS, move_of
from ...engine.game import NO_SEAT
from ...engine.native import const
from .. import sounds
from ..effects import shake
from ..screen import UNTIL_CONFIRMED
from ..screens.widgets.portraits import DAZED, GLAD
from ..style import PAPER
from .controls import WATCHING
from .scene import NO_LINE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .table import ExplosivTable

_WORTH_A_WORD = const(6)  # points, won or lost


def animate(table: "ExplosivTable", kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
    scene, picture = table.scene, table.picture
    table.controls.step = WATCHING  # a move may be played for a person, as in a review
    picture.note.set_colours(PAPER)
    if kind == rules.PLACED:
        yield from _place(table, seat, a, b)
    elif kind == rules.PUT_ASIDE or kind == rules.FORFEITED:
        board.make_move(table.view, move_of(ASIDE, b))
        table.reckon()
        picture.show()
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
        picture.seats.hush()
        picture.show()
        yield 250
    elif kind == rules.LAID_OUT:
        scene.standings[a].worth = b
        picture.lines.show_line(a)
        table.console.sound(sounds.CARD)
        yield 120


def _place(table: "ExplosivTable", seat: int, line: int, number: int) -> "Iterator[int]":
    view, layout = table.view, table.layout
    scene, picture = table.scene, table.picture
    x, y, width, height = layout.hand_area(number) if seat == table.seat else layout.seat_area(seat)
    picture.flight.width = layout.pitch
    table.tell("event", rules.PLACED, seat, line, number)
    hand = view[HANDS + seat]
    view[HANDS + seat] ^= 1 << number - 1  # it is in the air
    picture.seats.repaint(seat)
    picture.lines.show()
    picture.show_band()
    start = (x + width // 2, y + height // 2)
    yield from picture.flight.fly(seat << 4 | number, start, picture.lines.next_place(line), 270)
    view[HANDS + seat] = hand
    board.make_move(view, move_of(line, number))
    worth = scene.standings[line].worth
    table.reckon()
    if not view[board.LONGEST_EXPLODES]:
        scene.standings[line].worth = worth  # an explosion is an event of its own
    picture.show()
    table.console.sound(sounds.CARD)
    if scene.has_overtaken and worth >= _WORTH_A_WORD:
        _react(table, seat, GLAD)
    if board.is_round_over(view):
        yield 700


def _explode(table: "ExplosivTable", line: int, cost: int) -> "Iterator[int]":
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
        _react(table, standing.leader, DAZED)
    yield from shake(table.match)
    yield 250
    picture.show_burst(NO_LINE)
    yield 600


def _score(table: "ExplosivTable", seat: int, line: int, reason: int, worth: int) -> "Iterator[int]":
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
        if abs(worth) >= _WORTH_A_WORD:
            _react(table, seat, mood)
        if worth < 0:
            table.console.sound(sounds.REFUSE)
        scene.points[seat] += worth
        yield from seats.count_up(seat, scene.points[seat])
    yield UNTIL_CONFIRMED if table.seat >= 0 else 1800


def _react(table: "ExplosivTable", seat: int, mood: int) -> None:
    """Let a rival speak: over the cards held, or in scoring, over a line that is put away."""
    layout, seats, scoring = table.layout, table.picture.seats, table.scene.scoring
    if scoring == NO_LINE:
        seats.speech_y = layout.top - layout.held_height - seats.px(6)
    else:
        seats.speech_y = layout.row_y(scoring == 0)
    seats.react(seat, mood)
