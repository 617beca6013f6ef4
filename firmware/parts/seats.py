"""A tile for each seat, with the face, the name and the score of whoever sits there."""

from ...engine.native import const
from .. import sounds
from ..effects import between
from ..screen import FRAME
from ..screens.widgets.portraits import CALM, GLAD, RIVAL_FACE, SEAT, SMALL, draw_face
from ..style import CENTRE, INK, LARGE, PANEL, PAPER, RIGHT, SEATS, ink_on
from .places import NOWHERE, Places
from .speech import Speech

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Iterator, Sequence

    from ..layer import Layer
    from ..screen import Area
    from ..screens.table import Table

    Extra = Callable[[Layer, int, int, int, int, int], None]  # a seat, x, y, width and height

_MS_A_POINT = const(60)
_LONGEST_COUNT_MS = const(700)


class Seats(Places):
    def __init__(
        self,
        table: "Table",
        area: "Area",
        extra_height: int = 0,
        paint_extra: "Extra | None" = None,
        across: int = 0,
        items: int = 0,
        extra_width: int = 0,
    ) -> None:
        """`paint_extra` is given the bottom of each tile, or else its right, for `items` calls of its own."""
        super().__init__(table, table.players, 9 + items)
        self._match = table.match
        self._paint_extra = paint_extra
        self._extra_height = extra_height
        self._extra_width = extra_width
        self._speech = Speech(table)
        self.speech_y = area[1] + area[3]
        self.scores = [0] * table.players
        self.moods = bytearray(table.players)
        self.lit = NOWHERE
        self._looks: "list[object]" = [None] * table.players
        self.place(area, across)

    def place(self, area: "Area", across: int = 0) -> None:
        super().place(area, across)
        self._alone = NOWHERE
        self._lay_out()

    def only(self, seat: int, area: "Area") -> None:
        """Show one seat alone, until the next `place`."""
        self._x, self._y, self._width, self._height = area
        self._across, self._pitch, self._alone = self.count, 0, seat
        self._lay_out()

    def show(self, scores: "Sequence[int]", lit: int, extras: "Sequence[object] | None" = None) -> None:
        """`lit` is the seat to stand out, such as the mover's. Any other number lights none.

        `extras` holds what `paint_extra` goes by for each seat, so that one with no change is left alone.
        """
        for seat in range(self.count):
            looks = self.canvas.faces[seat], seat == lit, extras and extras[seat]
            if (
                looks != self._looks[seat]
                or scores[seat] != self.scores[seat]
                or (self._paint_extra and not extras)
            ):
                self.repaint(seat)
            self._looks[seat] = looks
            self.scores[seat] = scores[seat]
        self.lit = lit

    def set_mood(self, seat: int, mood: int) -> None:
        if mood != self.moods[seat]:
            self.moods[seat] = mood
            self.repaint(seat)

    def calm(self) -> None:
        for seat in range(self.count):
            self.set_mood(seat, CALM)

    def react(self, seat: int, mood: int) -> None:
        """Set a mood, for a big moment. A rival also has a line for it."""
        self.set_mood(seat, mood)
        key, rival = "cheer" if mood == GLAD else "groan", self.canvas.faces[seat] - RIVAL_FACE
        if rival >= 0 and self.canvas.has_phrase(key, rival):
            self._speech.say(key, rival, self.left(seat) + self._face_x, self.speech_y)

    def hush(self) -> None:
        self._speech.hush()

    def count_up(self, seat: int, score: int) -> "Iterator[int]":
        """Run a score up or down to a new one."""
        before = self.scores[seat]
        for progress in self._match.tween(min(_MS_A_POINT * abs(score - before), _LONGEST_COUNT_MS)):
            reached = between(before, score, progress)
            if reached != self.scores[seat]:
                self.scores[seat] = reached
                self.repaint(seat)
                if score > before:
                    self._match.console.sound(sounds.count(progress))
            yield FRAME

    def _lay_out(self) -> None:
        """Fit the largest face that leaves room for the score, beside it or below, and for the name."""
        px, line = self.px, self.canvas.line
        width, height = self._width - 1 - self._extra_width, self._height - 1 - self._extra_height
        self._inner_width = width
        self._has_band = height >= line + px(18) and width < px(88)  # else the name goes beside the face
        top = line * self._has_band
        height -= top
        is_large = height >= px(33) and (width >= px(52) or height >= px(34) + line)
        self._face_size = SEAT if is_large else SMALL
        face_width, face_height = (px(30), px(34)) if is_large else (px(22), px(20))
        if width - face_width < px(22) and height >= face_height + line - 2:
            self._face_x, self._face_y = width // 2, top + face_height // 2
            self._text_x, top, height = 0, top + face_height, height - face_height
        else:
            self._face_x, self._face_y = face_width // 2 + (width > px(60)), top + height // 2
            self._text_x = self._face_x + face_width // 2
        self._is_stacked = not self._has_band and height >= 2 * line - px(2)  # the name is above the score
        if self._is_stacked:
            top, height = top + line - 1, height - line + 1
        self._score_style = LARGE if height >= px(16) else 0
        self._score_y = top + (height - self.pen.heights[self._score_style] + 1) // 2
        self._name_y = 0 if self._has_band or self._is_stacked else (height - line + 1) // 2
        self.repaint()

    def paint_place(self, seat: int, x: int, y: int) -> None:
        if self._alone != NOWHERE and self._alone != seat:
            return
        canvas, colour = self.canvas, SEATS + seat
        width, height = self._width - 1, self._height - 1
        is_lit = seat == self.lit
        ink = ink_on(seat) if is_lit else PAPER
        self.box(x, y, width, height, colour if is_lit else PANEL)
        if self._has_band:
            self.box(x, y, width, canvas.line, colour)
        face, mood = canvas.faces[seat], self.moods[seat]
        draw_face(self, face, mood, x + self._face_x, y + self._face_y, colour, self._face_size)
        left, room = x + self._text_x, self._inner_width - self._text_x
        score, style = self.scores[seat], self._score_style
        if canvas.say_number(score).width(style) > room - 1:
            style = 0
        score_width = self.pen.width(style)
        if self._has_band:
            self._paint_name(seat, x, y, width + 1, ink_on(seat))
        else:
            name_room = room - 1 if self._is_stacked else room - score_width - 4
            self._paint_name(seat, left, y + self._name_y, name_room, ink)
        score_y = y + self._score_y + (self.pen.heights[self._score_style] - self.pen.heights[style]) // 2
        if (self._has_band or self._is_stacked) and score_width < room:
            self.figure(score, left + room // 2, score_y, ink, style | CENTRE)
        else:
            self.figure(score, left + room - 2, score_y, ink, style | RIGHT)
        if self._paint_extra:
            if self._extra_width:
                self._paint_extra(self, seat, x + self._inner_width, y, self._extra_width, height)
            else:
                self._paint_extra(self, seat, x, y + height - self._extra_height, width, self._extra_height)

    def _paint_name(self, seat: int, x: int, y: int, room: int, ink: int) -> None:
        """Paint the seat's shape and the name, the name alone, as much of it as fits, or else the shape."""
        mark = self.px(9)
        pen = self.canvas.say(self.pen.names[seat])
        width = pen.width()
        if width + mark <= room - 2 - self._has_band:
            x += (room - width - mark) // 2
            pen.write(x + mark, y, width, ink)
        elif width == room + 1 and self._has_band:  # six wide letters fit the narrowest tile if two touch
            first = pen.fonts[0][4 * (pen.line[0] - ord(" ")) + 3] - 1
            pen.draw(0, 1, first, x, y, first, ink, 0)
            pen.draw(1, pen.end, room - first, x + first, y, room - first, ink, 0)
            return
        elif width <= room or self._has_band:
            while pen.width() > room:
                pen.end -= 1
            pen.write(x, y, room, ink, CENTRE)
            return
        elif room >= mark - 2:
            x += (room - mark + 2) // 2
        else:
            return
        self.seat_mark(seat, x, y + self.px(3), SEATS + seat if ink == PAPER and ink_on(seat) == INK else ink)
