"""Explosiv's table from the shared parts: the gangsters, the lines, the note, the hand and the keys."""

from ...engine.explosiv import view as board
from ...engine.explosiv.view import HANDS, MOVER
from ...engine.game import NO_SEAT
from ...engine.native import const
from ..chrome import ACROSS, UP_DOWN
from ..layer import Layer
from ..parts.grid import NO_CARD, Flying, Grid
from ..parts.note import Note
from ..parts.seats import Seats
from ..style import CENTRE, GREY, LARGE, PANEL, RIGHT, SEATS, SPARK, ink_on
from .controls import CHOOSING_CARD, CHOOSING_LINE, SETTING_ASIDE, WATCHING
from .lines import Lines
from .scene import NO_LINE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..pen import Pen
    from .table import ExplosivTable

# The cells of what lies above the rest.
_ASIDE = const(0)  # the round, or why a line is won
_BURST = const(1)
_FITS_NOWHERE = const(1)  # the state of a card in hand
_SPACE = const(32)
_DASH = const(45)
_ONE = const(49)


class Picture:
    def __init__(self, table: "ExplosivTable") -> None:
        self._table = table
        self._view = table.view
        self._layout = layout = table.layout
        self._scene = table.scene
        self._controls = table.controls
        self.seats = Seats(
            table, (0, 0, layout.width, layout.top), layout.held_height, self._paint_held, items=3
        )
        self.lines = Lines(table)
        self.note = Note(table, layout.short_note, 0)
        self._hand = hand = Grid(table, layout.hand_area(1, 8), 8, _paint_in_hand, items=3)
        hand.rim = 3 if layout.bottom - layout.hand_y > 24 else 2
        self._above = Layer(table, 2, 7, self._paint_above)
        self._burst = NO_LINE
        self._above.keep("cross", 0)
        self.flight = Flying(table, self.lines.paint_card, layout.pitch, layout.card_height)

    def show(self) -> None:
        scene = self._scene
        lit = self._view[MOVER] if scene.scoring == NO_LINE else scene.standings[scene.scoring].leader
        for seat, mood in enumerate(scene.moods):
            self.seats.set_mood(seat, mood)
        self.seats.show(
            scene.points, lit, [(self._view[HANDS + seat], scene.scoring) for seat in range(len(scene.moods))]
        )
        self.lines.show()
        self.show_band()

    def show_band(self) -> None:
        """Paint all that is below the lines."""
        table, layout, step = self._table, self._layout, self._controls.step
        is_scoring = self._scene.scoring != NO_LINE
        in_hand = step == CHOOSING_CARD or step == SETTING_ASIDE
        self._show_hand(not is_scoring and (layout.note_has_own_row or in_hand))
        if is_scoring:
            self._place_verdict()
        else:
            self.note.style = 0
            note_box = layout.wide_note if step == CHOOSING_LINE else layout.short_note
            self.note.place(note_box if layout.note_has_own_row or not in_hand else (0, 0, 0, 0))
        self._above.repaint(_ASIDE)
        if step == WATCHING:
            table.show_keys(0, "key.next-one" if is_scoring else "", "key.menu", False)
        elif step == CHOOSING_LINE:
            table.show_keys(UP_DOWN, "key.play", "key.back", False)
        else:
            table.show_keys(ACROSS, "key.aside" if step == SETTING_ASIDE else "key.choose", "key.menu")

    def show_cursor(self) -> None:
        hand, card = self._hand, self._controls.card
        hand.cursor_colour = GREY if self._controls.step == WATCHING else SPARK
        hand.point(card - 1 if self._table.seat >= 0 and hand.cards[card - 1] != NO_CARD else NO_CARD)

    def show_burst(self, line: int) -> None:
        self._burst = line
        self._above.repaint(_BURST)

    def react(self, seat: int, mood: int) -> None:
        """Let a rival speak: over the cards held, or in scoring, over a line that is put away."""
        layout, seats, scoring = self._layout, self.seats, self._scene.scoring
        if scoring == NO_LINE:
            seats.speech_y = layout.top - layout.held_height - seats.px(6)
        else:
            seats.speech_y = layout.row_y(scoring == 0)
        seats.react(seat, mood)

    def _show_hand(self, is_shown: bool) -> None:
        seat = self._table.seat if self._table.seat >= 0 else self._view[MOVER]
        held = self._view[HANDS + seat] if is_shown and seat != NO_SEAT else 0
        for bit in range(8):
            card = seat << 4 | bit + 1 if held >> bit & 1 else NO_CARD
            self._hand.set(bit, card, self._controls.unplayable >> bit & _FITS_NOWHERE)
        self.show_cursor()

    def _place_verdict(self) -> None:
        """Have the note say who takes the line being scored, with room below it to say why."""
        layout, canvas = self._layout, self._table.canvas
        why = canvas.line * layout.note_has_own_row
        height = min(layout.bottom - layout.band - why, canvas.large_line)
        self.note.style = LARGE | CENTRE
        self.note.place((2, (layout.band + layout.bottom - why - height) // 2, layout.width - 4, height))

    def _paint_above(self, layer: Layer, cell: int) -> None:
        layout, canvas = self._layout, layer.canvas
        if cell == _BURST:
            if self._burst != NO_LINE:
                y = layout.row_y(self._burst) + layout.row // 2
                layer.sprite("burst", 0, (layout.letter_width + layout.left) // 2, y)
        elif self._scene.scoring != NO_LINE:
            if layout.note_has_own_row:
                x, y, width, height = self._table.note_box
                canvas.say_nth("why", self._scene.reason).write(x, y + height, width, GREY, CENTRE)
        elif self._controls.step != CHOOSING_LINE:
            pen = canvas.say("fraction", self._view[board.ROUND], self._view[board.ROUNDS])
            pen.write(
                layout.width - layout.round_width, layout.short_note[1], layout.round_width - 2, GREY, RIGHT
            )

    def _paint_held(self, layer: Layer, seat: int, x: int, y: int, width: int, height: int) -> None:
        """Paint the cards that a seat holds, or its total in the line being scored."""
        view, line, ink = self._view, self._scene.scoring, ink_on(seat)
        style = 0 if layer.tiny else LARGE
        layer.box(x, y, width, height, SEATS + seat)
        y += height // 2
        if line == NO_LINE:
            _paint_numbers(layer, view[HANDS + seat], x + width // 2, y, width, ink, style)
        elif total := board.total(view, seat, line):
            pen = layer.canvas.say_number(total)
            if board.last_seat(view, line) == seat:
                pen = layer.canvas.say("sum", total - 2, total)
                if pen.width(style) > width:
                    pen = layer.canvas.say("sum.short", total - 2)
            pen.write(x, layer.top_for(y, style), width, ink, style | CENTRE)


def _paint_numbers(layer: Layer, cards: int, x: int, y: int, room: int, ink: int, style: int) -> None:
    """Centre the numbers in a set of cards on a point: spaced, or close, or with runs shortened to `2-5`."""
    pen = _say_numbers(layer, cards, True, False)
    if pen.width(style) > room - 4:
        _say_numbers(layer, cards, False, False)
    if pen.width(style) > room - 2:
        _say_numbers(layer, cards, False, True)
    pen.write(x - room // 2, layer.top_for(y, style), room, ink, style | CENTRE)


def _say_numbers(layer: Layer, cards: int, is_spaced: bool, in_runs: bool) -> "Pen":
    pen, end = layer.canvas.say(b""), 0
    for bit in range(8):
        around = cards << 1 >> bit & 7  # whether it holds the next card, this one, and the one before
        if in_runs and around == 7:
            end -= pen.line[end - 1] == _DASH
            pen.line[end] = _DASH
            end += 1
        elif around & 2:
            if end and (is_spaced or (in_runs and not around & 1)):
                pen.line[end] = _SPACE
                end += 1
            pen.line[end] = _ONE + bit
            end += 1
    pen.end = end
    return pen


def _paint_in_hand(layer: Layer, card: int, state: int, x: int, y: int, width: int, height: int) -> None:
    seat, number, px = card >> 4, card & 15, layer.px
    ink = GREY if state else ink_on(seat)
    layer.box(x, y, width, height, PANEL if state else SEATS + seat)
    if height >= px(20) and width >= px(24):
        layer.sprite("digit", number, x + width // 2 + px(4), y + height // 2 + (height > px(26)) * 2, ink)
        layer.seat_mark(seat, x + px(2), y + px(2), ink)
    else:
        layer.digit(number, x + width // 2 - px(4), y + (height + 1) // 2, ink, LARGE * (height >= px(15)))
        layer.seat_mark(seat, x + width // 2 + px(2), y + (height - px(7) + 1) // 2, ink)
