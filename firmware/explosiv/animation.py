"""Acts out each event, changing the view on the way to the next one."""

from ...engine import modules
from ...engine.explosiv import rules
from ...engine.explosiv import view as board
from ...engine.explosiv.view import ASIDE, HANDS, move_of
from ...engine.native import const
from .. import sounds
from ..screens.widgets.portraits import GLAD
from ..style import PAPER
from .controls import WATCHING
from .scene import NO_LINE, WORTH_A_WORD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .table import ExplosivTable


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
    elif kind == rules.EXPLODED or kind == rules.SCORED:
        yield 80  # the card is seen to land before anything is loaded
        with modules.borrowed("firmware.explosiv.climaxes"):
            from . import climaxes

            if kind == rules.EXPLODED:
                yield from climaxes.explode(table, a, b)
            else:
                yield from climaxes.score(table, seat, a & 15, a >> 4, b - rules.WORTH_BIAS)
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
    if scene.has_overtaken and worth >= WORTH_A_WORD:
        picture.react(seat, GLAD)
    if board.is_round_over(view):
        yield 700
