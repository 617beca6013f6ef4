"""Draws the table around the lines: the gangsters, the note, the hand and the keys."""

from ...engine.explosiv import view as board
from ...engine.explosiv.view import HANDS, MOVER, SET_ASIDE
from ...engine.game import NO_SEAT
from ...engine.native import const
from ..chrome import ACROSS, UP_DOWN, footer
from ..style import BACKDROP, CENTRE, GREY, INK, LARGE, PANEL, PAPER, RAISED, RIGHT, SEATS, SPARK, ink_on
from .controls import CHOOSING_CARD, CHOOSING_LINE, SETTING_ASIDE, WATCHING
from .layout import NOTE_HEIGHT, STRIP
from .lines import ZERO, Lines
from .scene import NO_LINE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from .table import ExplosivTable

_ROUND_WIDTH = const(26)
_NAMED_WIDTH = const(78)  # a narrower seat has no room for a name


class Picture:
    def __init__(self, table: "ExplosivTable") -> None:
        self._table = table
        self._view = table.view
        self._layout = table.layout
        self._scene = table.scene
        self._controls = table.controls
        self._lines = Lines(table)

    def draw(self, canvas: "Canvas") -> None:
        layout, clip = self._layout, canvas.clip
        if clip[1] < layout.top:
            canvas.fill(0, 0, canvas.width, layout.top, BACKDROP)
            for seat in range(self._table.players):
                if canvas.shows(seat * layout.seat_width, 0, layout.seat_width, layout.top):
                    self._draw_seat(canvas, seat)
        if clip[3] > layout.band:
            canvas.fill(0, layout.band, canvas.width, layout.bottom - layout.band, BACKDROP)
            if self._scene.scoring == NO_LINE:
                self._draw_band(canvas)
            else:
                self._draw_verdict(canvas)
            if clip[3] > layout.bottom:
                self._draw_keys(canvas)
        self._lines.draw(canvas)

    def _draw_seat(self, canvas: "Canvas", seat: int) -> None:
        layout, scene = self._layout, self._scene
        x, width, height = seat * layout.seat_width, layout.seat_width - 1, layout.top - STRIP
        lit = seat == (
            self._view[MOVER] if scene.scoring == NO_LINE else scene.standings[scene.scoring].leader
        )
        ink = ink_on(seat) if lit else PAPER
        canvas.box(x, 0, width, height + 1, SEATS + seat if lit else RAISED)
        large = layout.large_faces
        face_width = 32 if large else 22
        faces, moods = ("face", "mood") if large else ("small-face", "small-mood")
        canvas.sprite(faces, scene.faces[seat], x + face_width // 2, height // 2, SEATS + seat)
        canvas.sprite(moods, scene.moods[seat], x + face_width // 2, height // 2)
        room = width - face_width - 2
        left = x + face_width
        pen = canvas.say_number(scene.points[seat])
        if large:
            name_room = room
            pen.write(left, 15, room, ink, LARGE | CENTRE)
        else:
            name_room = room - 1 - pen.width(LARGE)
            pen.write(left + 8, 1, room - 8, ink, LARGE | RIGHT)
        if width >= _NAMED_WIDTH and canvas.say("who", seat).width() <= name_room:
            canvas.pen.write(left, 2, name_room, ink, CENTRE * large)
        else:
            canvas.seat_mark(seat, left + (room - 7) // 2 * large, 6, ink)
        self._draw_strip(canvas, seat, x, height, width)

    def _draw_strip(self, canvas: "Canvas", seat: int, x: int, y: int, width: int) -> None:
        """Draw the cards that a seat holds, or its total in the line being scored."""
        view, scene = self._view, self._scene
        canvas.fill(x, y, width, STRIP, INK)
        y -= 1
        if scene.scoring != NO_LINE:
            total = scene.totals[seat]
            if total:
                key = "sum.last" if board.last_seat(view, scene.scoring) == seat else "sum"
                canvas.say(key, total, total - 2).write(x, y, width, PAPER, CENTRE)
            return
        pitch = min(width // 8, 11)
        x += (width - 7 * pitch - 6) // 2
        held, lost = view[HANDS + seat], view[SET_ASIDE + seat]
        for bit in range(8):
            if held >> bit & 1:
                canvas.letter(ZERO + 1 + bit, x, y, SEATS + seat)
            elif lost >> bit & 1:
                canvas.letter(ZERO + 1 + bit, x, y, GREY)
                canvas.fill(x - 1, y + 6, 8, 2, SPARK)
            x += pitch

    def _draw_verdict(self, canvas: "Canvas") -> None:
        """Say who takes the line being scored and, given room, why."""
        layout = self._layout
        height = layout.bottom - layout.band
        why = NOTE_HEIGHT * layout.note_has_own_row
        style = LARGE * (height - why >= 20)
        y = layout.band + (height - why - (20 if style else NOTE_HEIGHT)) // 2
        self._table.say_note(canvas).write(2, y, canvas.width - 4, PAPER, style | CENTRE)
        if why:
            y += 20 if style else NOTE_HEIGHT
            canvas.say_nth("why", self._scene.reason).write(2, y, canvas.width - 4, GREY, CENTRE)

    def _draw_band(self, canvas: "Canvas") -> None:
        table, view = self._table, self._view
        layout, controls = self._layout, self._controls
        step, width = controls.step, canvas.width
        in_hand = step == CHOOSING_CARD or step == SETTING_ASIDE
        y = layout.note_box[1]
        if canvas.shows(0, y, width, NOTE_HEIGHT):
            if step != CHOOSING_LINE:
                width -= _ROUND_WIDTH
                pen = canvas.say("fraction", view[board.ROUND], view[board.ROUNDS])
                pen.write(width, y, _ROUND_WIDTH - 3, GREY, RIGHT)
            if layout.note_has_own_row or not in_hand:
                ink = SPARK if table.has_task or controls.is_warning() else PAPER
                table.say_note(canvas).write(3, y, width - 4, ink)
        seat = table.seat if table.seat >= 0 else view[MOVER]
        if (layout.note_has_own_row or in_hand) and seat != NO_SEAT and canvas.clip[3] > layout.hand_y:
            x = layout.hand_x(1)
            for card in range(1, 9):
                if view[HANDS + seat] >> card - 1 & 1 and canvas.shows(
                    x, 0, layout.hand_pitch, layout.bottom
                ):
                    self._draw_in_hand(canvas, seat, card, x)
                x += layout.hand_pitch

    def _draw_in_hand(self, canvas: "Canvas", seat: int, card: int, x: int) -> None:
        layout, controls = self._layout, self._controls
        chosen = card == controls.card and self._table.seat >= 0
        width, height, y = layout.hand_pitch, layout.bottom - layout.hand_y, layout.hand_y
        if layout.large_hand:
            height -= 4
            y += 1 if chosen else 4
        if controls.unplayable >> card - 1 & 1:
            ground, ink, mark = (RAISED if chosen else PANEL), GREY, GREY
        elif chosen:
            ground, ink, mark = PAPER, INK, SEATS + seat
        else:
            ground, ink, mark = SEATS + seat, ink_on(seat), ink_on(seat)
        if chosen:
            canvas.box(x, y, width, height, GREY if controls.step == WATCHING else SPARK)
        canvas.box(x + 2, y + 2, width - 4, height - 4, ground)
        if layout.large_hand:
            canvas.sprite("digit", card, x + width // 2 + 3, y + 18, ink)
            canvas.seat_mark(seat, x + 4, y + 4, mark)
        else:
            canvas.letter(ZERO + card, x + width // 2 - 7, y + 2, ink)
            canvas.seat_mark(seat, x + width // 2 + 1, y + 6, mark)

    def _draw_keys(self, canvas: "Canvas") -> None:
        step = self._controls.step
        if step == WATCHING:
            footer(canvas, 0, "" if self._scene.scoring == NO_LINE else "key.next-one", "key.menu")
        elif step == CHOOSING_LINE:
            footer(canvas, UP_DOWN, "key.play", "key.back")
        else:
            confirm = "key.aside" if step == SETTING_ASIDE else "key.choose"
            footer(canvas, ACROSS, confirm, "key.menu", self._table.hint_key)
