"""Draws a seat's tile: its name, face and cards, the sticks that it holds, and its score."""

from ...engine.native import const
from ...engine.unstable import rules
from ...engine.unstable.rules import ACTIVE, HAND_SIZES, HELD_COUNTS, HELD_STICKS, MOVER, PASSER, STICKS
from ..style import CENTRE, GREY, INK, LARGE, PANEL, PAPER, RAISED, SEATS, SPARK, ink_on
from .controls import CHOOSING_SEAT
from .layout import NAME_HEIGHT
from .scene import BLANK, EMBER, GLAD, RED, WORRIED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from .table import UnstableTable

_WIDE = const(70)
_CHIP_PITCH = const(21)


class Seats:
    def __init__(self, table: "UnstableTable") -> None:
        self._view = table.view
        self._layout = table.layout
        self._scene = table.scene
        self._controls = table.controls

    def draw(self, canvas: "Canvas", seat: int) -> None:
        layout, clip = self._layout, canvas.clip
        x, width = seat * layout.tile, layout.tile - 1
        ground = RAISED if seat == self._view[MOVER] else PANEL
        if clip[1] < layout.figures_y:
            self._draw_character(canvas, seat, x, width, ground)
            if layout.has_names and clip[1] < layout.face_y:
                self._draw_name(canvas, seat, x, layout.top)
        if clip[3] > layout.figures_y:
            canvas.fill(x, layout.figures_y, width, layout.stage - layout.figures_y - 1, ground)
            if layout.large_seats:
                self._draw_held(canvas, seat, x, layout.figures_y + 1, width)
                self._draw_bar(canvas, seat, x, layout.stage - 17, width, 16)
                canvas.figure(
                    self._view[rules.SCORES + seat], x + width // 2, layout.stage - 18, PAPER, LARGE | CENTRE
                )
            else:
                self._draw_small_figures(canvas, seat, x, layout.figures_y, width)

    def _draw_name(self, canvas: "Canvas", seat: int, x: int, y: int) -> None:
        """Draw a strip of the seat's colour, with its name if that fits."""
        tile = self._layout.tile
        name = canvas.pen.names[seat]
        pen = canvas.say(name)
        width = pen.width()
        canvas.fill(x, y, tile, NAME_HEIGHT, SEATS + seat)
        if width <= tile:
            pen.draw(0, pen.end, width, x, y, tile, ink_on(seat), CENTRE)
        elif width == tile + 1 and len(name) == 6:  # six wide letters fit the narrowest tile if two touch
            canvas.letter(name[0], x, y, ink_on(seat))
            pen.draw(1, 6, 34, x + 6, y, 34, ink_on(seat), 0)

    def _draw_character(self, canvas: "Canvas", seat: int, x: int, width: int, ground: int) -> None:
        view, layout, controls = self._view, self._layout, self._controls
        y, large = layout.face_y, layout.large_seats
        aiming = controls.step == CHOOSING_SEAT
        aimed = aiming and seat == controls.target
        canvas.fill(x, y, width, layout.figures_y - y, SPARK if aimed else ground)
        ink = INK if aimed else PAPER
        middle = x + width // 2
        if width > _WIDE and not layout.has_names:
            middle = x + 20
            if canvas.say(canvas.pen.names[seat]).width() <= width - 41:
                canvas.pen.write(x + 41, y + 4, width - 41, ink)
        mood = self._scene.moods[seat]
        if not mood and (aimed or (seat == view[MOVER] and view[ACTIVE + STICKS])):
            mood = WORRIED
        mood = mood or GLAD * (seat == view[PASSER])
        faces = "face" if large else "small-face"
        face_x, face_y = middle - 2 * large, y + (17 if large else 11)
        canvas.sprite(faces, self._scene.faces[seat] + BLANK * (mood > 0), face_x, face_y, SEATS + seat)
        if mood:
            canvas.sprite(faces, mood, face_x, face_y)
        canvas.seat_mark(seat, middle - 19, y + 1, ink)
        tall = 15 if large else 9
        for card in range(view[HAND_SIZES + seat]):
            canvas.fill(
                middle + 12 + card % 2 * 4,
                layout.figures_y - (card // 2 + 1) * (tall + 1),
                3,
                tall,
                INK if aimed else GREY,
            )
        if aiming and seat == controls.banned:
            canvas.sprite("ban", 0, face_x, face_y)

    def _draw_held(self, canvas: "Canvas", seat: int, x: int, y: int, width: int) -> None:
        """Draw the sticks held, and a chip for each of their stacks: with its own sticks, given room."""
        view = self._view
        sticks, count = view[HELD_STICKS + seat], view[HELD_COUNTS + seat]
        if not sticks:
            return
        canvas.box(x, y - 1, width, 19, RED)
        figures = 39 if sticks > 99 else 26 if sticks > 9 else 13
        room = width - figures - 3
        numbered = count > 1 and count * _CHIP_PITCH <= room and sticks < 100
        pitch = _CHIP_PITCH if numbered else 5 if 5 * count <= room else 3
        count = max(0, min(count, room // pitch))
        x += (width - figures - count * pitch) // 2
        canvas.numeral(sticks, x + figures // 2, y + 8, PAPER)
        x += figures + 1 + 2 * numbered
        for index in range(count):
            if numbered:
                canvas.box(x, y, pitch - 1, 17, INK)
                sticks = view[rules.held_stack(view, seat, index) + STICKS]
                canvas.figure(sticks, x + pitch // 2, y, GREY, LARGE | CENTRE)
            else:
                canvas.fill(x, y + 2, pitch - 1, 14, INK)
            x += pitch

    def _draw_bar(self, canvas: "Canvas", seat: int, x: int, y: int, width: int, height: int) -> None:
        """Draw the score as a bar that ends at the target, and what the sticks held would add."""
        view = self._view
        score, target = view[rules.SCORES + seat], view[rules.TARGET]
        canvas.fill(x, y, width, height, INK)
        canvas.fill(x, y, min(width, width * (score + view[HELD_STICKS + seat]) // target), height, EMBER)
        canvas.fill(x, y, min(width, width * score // target), height, RAISED if height > 2 else GREY)
        if width > _WIDE and height > 2:
            canvas.sprite("flag", 0, x + width - 6, y + height // 2)

    def _draw_small_figures(self, canvas: "Canvas", seat: int, x: int, y: int, width: int) -> None:
        sticks, score = self._view[HELD_STICKS + seat], self._view[rules.SCORES + seat]
        half = width // 2 + 1
        canvas.fill(x + half, y, width - half, 15, INK)
        self._draw_bar(canvas, seat, x, y + 15, width, 2)
        if sticks:
            large = sticks < 100 or half > 27
            canvas.fill(x, y, half, 16, RED)
            canvas.figure(sticks, x + half // 2, y + 1 - 2 * large, PAPER, large | CENTRE)
        canvas.figure(score, x + (half + width + 1) // 2, y + 1, PAPER, CENTRE)
        if width > _WIDE:
            canvas.sprite("flag", 0, x + width - 5, y + 8)
