"""Draws the table: the seats or the fuse, the matchbox, the tray of ignite cards, the sum and the note."""

from ...engine.boom import rules
from ...engine.native import const
from ..chrome import ACROSS, footer
from ..style import BACKDROP, CENTRE, INK, LARGE, PANEL, PAPER, RAISED, SPARK
from .controls import CHECK, NO_JOB, START
from .layout import BUTTON, EQUALS_WIDTH, LAST_STEP, NONE, TRAY
from .pieces import FLAME, GREEN, LABEL, RED, WOOD, draw_card, draw_fuse, draw_ignite, draw_seat, draw_tile
from .scene import NOTICE, REFUSAL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from .table import BoomTable


def draw_table(canvas: "Canvas", table: "BoomTable") -> None:
    layout, scene, controls = table.layout, table.scene, table.controls
    canvas.clear(BACKDROP)
    if canvas.shows(layout.pane, 0, layout.width, layout.seats_height) and table.note_box[1]:
        _draw_seats(canvas, table)
    x, y, width, height = layout.drawer
    if canvas.shows(x, y, width, height):
        if layout.is_stacked:
            canvas.box(x, y, width, height, WOOD)
            canvas.box(x + 2, y + 2, width - 4, height - 4, PANEL)
        _draw_places(canvas, table)
    x, y, width, height = layout.tray
    if canvas.shows(x, y, width, height):
        _draw_tray(canvas, table)
        _draw_button(canvas, table)
    x, y, width, height = table.note_box
    if canvas.shows(x, layout.band, width, layout.sum_height) and scene.has_sum():
        _draw_sum(canvas, table)
    if canvas.shows(x, y, width, height):
        if scene.tone == NOTICE:
            canvas.box(x, y, width, height, PAPER)
        ink = INK if scene.tone == NOTICE else SPARK if scene.tone == REFUSAL else PAPER
        table.say_note(canvas).wrap(x + 2, y, width - 4, height, ink, LARGE | CENTRE)
    hint_key = table.hint_key if controls.reach and not table.timed else ""
    footer(canvas, ACROSS if controls.reach else 0, controls.confirm_key, controls.back_key, hint_key)
    if scene.burst != NONE:
        x, y, width, height = layout.boxes[scene.burst]
        canvas.sprite("burst", width < 45, x + width // 2, y + height // 2)
    flight = scene.flight
    if flight.is_up:
        x, y = flight.x - flight.width // 2, flight.y - flight.height // 2
        canvas.box(x, y, flight.width, flight.height, INK)
        colour = LABEL if flight.card == rules.FACE_DOWN else PAPER
        draw_card(canvas, flight.card, x + 1, y + 1, flight.width - 2, flight.height - 2, colour)


def _draw_seats(canvas: "Canvas", table: "BoomTable") -> None:
    layout, fuse = table.layout, table.scene.fuse
    x, height = layout.pane, layout.seats_height
    if fuse:
        width = 43 if height > 20 else 23
        if canvas.shows(x, 0, width, height):
            draw_seat(canvas, table.view, table.view[rules.MOVER], x, width, height)
        draw_fuse(canvas, fuse, height)
        return
    width = layout.seat_width
    for seat in range(table.players):
        if canvas.shows(x, 0, width, height):
            draw_seat(canvas, table.view, seat, x, width - 1, height)
        x += width


def _draw_places(canvas: "Canvas", table: "BoomTable") -> None:
    layout = table.layout
    for first in range(0, layout.places, 3):
        x, y, width, height = layout.boxes[first]
        if canvas.shows(x, y, 3 * width, height):
            for place in range(first, first + 3):
                if canvas.shows(x, y, width, height):
                    _draw_place(canvas, table, place)
                x += width


def _draw_place(canvas: "Canvas", table: "BoomTable", place: int) -> None:
    layout, scene = table.layout, table.scene
    x, y, width, height = layout.boxes[place]
    has_cursor = place == table.controls.cursor
    if has_cursor:
        canvas.box(x, y, width, height, SPARK)
    elif scene.lit >> place & 1 or place in scene.pair:
        canvas.box(x, y, width, height, FLAME if scene.lit else GREEN)
    rim = layout.rim
    side = rim + (scene.narrowed if place == scene.turning else 0)
    shown = table.view[rules.BOX + place]
    x, width = x + side, width - 2 * side
    y, height = y + rim, height - 2 * rim
    if not shown:
        if layout.is_stacked:
            canvas.box(x, y, width, height, BACKDROP)
        else:
            canvas.frame(x, y, width, height, PANEL, 1)
        return
    if has_cursor and layout.is_stacked:
        canvas.box(x - 1, y - 1, width + 2, height + 2, INK)
    if shown == rules.FACE_DOWN:
        colour = RED if has_cursor else LABEL
    else:  # among many that are up, a chosen one stands out even under the cursor
        colour = GREEN if table.view[rules.SECONDS] and place in scene.pair else PAPER
    if side == rim:
        draw_card(canvas, shown, x, y, width, height, colour)
    else:
        canvas.box(x, y, width, height, colour)
    if has_cursor and not layout.is_stacked:
        canvas.frame(x, y, width, height, INK, 1)


def _draw_tray(canvas: "Canvas", table: "BoomTable") -> None:
    scene = table.scene
    for slot in range(table.layout.slots):
        count = scene.counts[slot]
        x, y, width, height = table.layout.boxes[TRAY + slot]
        if count and canvas.shows(x, y, width, height):
            draw_ignite(canvas, scene.kinds[slot], x, y, width, height, table.controls.cursor == TRAY + slot)
            for pip in range(count if count > 1 else 0):
                canvas.fill(x + 4 + 5 * pip, y + height - 2, 3, 2, PAPER)


def _draw_button(canvas: "Canvas", table: "BoomTable") -> None:
    x, y, width, height = table.layout.boxes[BUTTON]
    if not canvas.shows(x, y, width, height):
        return
    job, middle = table.controls.job, y + height // 2
    if job != NO_JOB:
        colour = GREEN if job == CHECK or job == START else RAISED
        draw_tile(canvas, colour, x, y, width, height, table.controls.cursor == BUTTON)
        if width > 40:
            canvas.say_nth("button", job).write(x + 2, middle, width - 4, PAPER, CENTRE)
            middle -= 7
        canvas.sprite("button", job, x + width // 2, middle)
    elif table.view[rules.MATCH_PILE]:
        x += width // 2
        canvas.sprite("matchbox", width < 66, x, middle)
        canvas.figure(table.view[rules.MATCH_PILE], x - 6, middle - 10, INK, LARGE | CENTRE)


def _draw_sum(canvas: "Canvas", table: "BoomTable") -> None:
    """Write out the sum, but never its results. Without a pair, it is the cards for a timer."""
    layout, scene = table.layout, table.scene
    steps, has_pair = scene.steps, scene.has_pair()
    x, y = layout.sum_left(len(steps), has_pair), layout.band
    height = layout.sum_height
    for side in range(1 + has_pair):
        if side:
            canvas.sprite("verdict", scene.verdict, x + EQUALS_WIDTH // 2, y + height // 2)
            x += EQUALS_WIDTH
        if has_pair:
            if canvas.shows(x, y, layout.number_width, height):
                number = table.view[rules.BOX + scene.pair[side]]
                draw_card(canvas, number, x, y + 2, layout.number_width, height - 4, PAPER)
            x += layout.number_width
        for index in range(len(steps)):
            if steps[index] >> 4 == side:
                has_cursor = table.controls.cursor == LAST_STEP and index == len(steps) - 1
                if canvas.shows(x, y, layout.step_width, height):
                    draw_ignite(canvas, steps[index] & 15, x, y, layout.step_width, height, has_cursor)
                x += layout.step_width
