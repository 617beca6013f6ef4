"""Draws the table: the fuse, a tile for each seat, the stack in play, a note and the hand."""

from ...engine.native import const
from ...engine.unstable import character, rules
from ...engine.unstable.rules import ACTIVE, HAND, HAND_SIZES, HELD_COUNTS, MOVER, PASSER, STICKS, held_stack
from ..chrome import ACROSS, footer
from ..style import BACKDROP, CENTRE, GREY, INK, LARGE, PANEL, PAPER, RAISED, SEATS, SPARK, ink_on
from .controls import CHOOSING_CARD, CHOOSING_SEAT, CHOOSING_STACK, MAKING_SURE, WATCHING
from .layout import TAKE_SLOT
from .scene import AT_REST, FACE_DOWN, GLAD, WORRIED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from .table import UnstableTable

_CONFIRM_BY_PHASE = ("", "key.skip", "key.next-one")
_CONFIRM_BY_STEP = ("", "key.choose", "key.choose", "key.pass", "key.yes")
# The sprites of faces: six characters at ease, the same with a blank face, and a mood to draw on that.
_PERSON = const(5)  # after the five sticks
_BLANK = const(6)
_RED = const(4)  # palette slots
_BLUE = const(5)
_EMBER = const(13)
_FLAME = const(15)
_ROPE_LENGTH = const(220)
_DEEPEST = const(4)  # cards that show under the top one: as many as a chain of Defuses can uncover
_ZERO = const(48)


class Picture:
    def __init__(self, table: "UnstableTable") -> None:
        self._table = table
        self._layout = table.layout
        self._scene = table.scene
        self._controls = table.controls

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(BACKDROP)
        width = canvas.width
        if canvas.shows(0, 0, width, self._layout.top):
            self._draw_fuse(canvas)
        if canvas.shows(0, self._layout.top, width, self._layout.stage - self._layout.top):
            for seat in range(self._table.players):
                if canvas.shows(seat * self._layout.tile, 0, self._layout.tile, self._layout.stage):
                    self._draw_seat(canvas, seat)
        if self._scene.is_scoring:
            self._draw_gains(canvas)
        else:
            room = self._layout.hand_x if self._layout.is_short else width
            if canvas.shows(0, self._layout.stage, room, self._layout.row):
                canvas.box(0, self._layout.stage, room, self._layout.row, RAISED)
                self._draw_stack(canvas)
                if canvas.clip[2] > self._layout.middle[0] + 12:
                    self._draw_total(canvas)
                if canvas.clip[2] > self._layout.aside_x:
                    self._draw_aside(canvas)
            if canvas.shows(0, self._layout.hand_y, width, self._layout.row):
                for slot in range(TAKE_SLOT + 1):
                    if canvas.shows(
                        self._layout.hand_x + slot * self._layout.pitch,
                        self._layout.hand_y,
                        self._layout.pitch,
                        self._layout.row,
                    ):
                        self._draw_slot(canvas, slot)
        x, y, room, height = self._layout.note_box
        if canvas.shows(x, y, room, height):
            ink = SPARK if self._table.note == "refusal" or self._table.note == "task" else PAPER
            self._table.say_note(canvas).wrap(
                x, y, room, height, ink, CENTRE if self._layout.is_short else LARGE | CENTRE
            )
        self._draw_keys(canvas)
        flight = self._table.flight
        if flight.is_up:
            canvas.sprite(self._layout.cards, flight.card, flight.x, flight.y, PAPER)
        if self._scene.is_blasting:
            canvas.sprite("blast", 0, width // 2, self._layout.stage - 14)

    def _draw_keys(self, canvas: "Canvas") -> None:
        controls = self._controls
        if controls.step == WATCHING:
            footer(canvas, 0, _CONFIRM_BY_PHASE[self._scene.phase], "key.menu")
            return
        is_taking = controls.must_take and controls.slot == TAKE_SLOT
        confirm = "key.take" if is_taking else _CONFIRM_BY_STEP[controls.step]
        back = "key.back" if controls.can_back_out() else "key.menu"
        footer(canvas, 0 if controls.step == MAKING_SURE else ACROSS, confirm, back)

    def _draw_fuse(self, canvas: "Canvas") -> None:
        x, y = self._layout.spark_x(self._table.view[rules.DECK_LEFT]), self._layout.top // 2
        left = self._table.view[rules.DECK_LEFT]
        canvas.fill(x, y, canvas.width - 64 - x, 1, PANEL)
        canvas.sprite("rope", 0, x - _ROPE_LENGTH // 2, y)
        canvas.sprite("keg", 0, 7, y)
        canvas.sprite("spark", left & 1, x, y)
        canvas.say_number(left).write(x + 8, y - 7, 14, PAPER if left > 2 * self._table.players else _FLAME)
        canvas.sprite("flag", 0, canvas.width - 29, y)
        canvas.say_number(self._table.view[rules.TARGET]).write(canvas.width - 22, y - 7, 21, GREY)

    def _draw_seat(self, canvas: "Canvas", seat: int) -> None:
        view = self._table.view
        compact = self._layout.is_short
        x, y, width = seat * self._layout.tile, self._layout.top, self._layout.tile - 1
        height = self._layout.stage - y - 1
        lit = seat == view[MOVER]
        aimed = self._controls.step == CHOOSING_SEAT and seat == self._controls.target
        canvas.box(x, y, width, height + lit, SPARK if aimed else RAISED if lit else PANEL)
        ink = INK if aimed else PAPER
        wide = width > 70
        middle = x + width // 2 - 20 * wide
        if not compact:
            self._draw_name(canvas, seat, x, y)
            y += 13
        elif wide and canvas.say(canvas.pen.names[seat]).width() <= width // 2 + 1:
            canvas.pen.write(middle + 19, y + 5, width // 2 + 1, ink)
        mood = self._scene.moods[seat]
        if not mood and (aimed or (lit and view[ACTIVE + STICKS])):
            mood = WORRIED
        mood = mood or GLAD * (seat == view[PASSER])
        self._draw_face(canvas, self._layout.faces, seat, mood, middle, y + (12 if compact else 21))
        canvas.seat_mark(seat, middle - 18, y + 3, ink)
        pip = 5 if compact else 7
        for card in range(view[HAND_SIZES + seat]):
            canvas.fill(middle + 14, y + (18 if compact else 34) - pip * card, 4, pip - 1, ink)
        if wide and not compact:
            canvas.numeral(view[rules.SCORES + seat], middle + 39, y + 24, ink)
        if canvas.shows(x, self._layout.stage - 28, width, 28):
            self._draw_score(canvas, seat, wide and not compact, INK if aimed else SPARK)
        if self._controls.step == CHOOSING_SEAT and seat == self._controls.banned:
            canvas.sprite("ban", 0, middle, y + (12 if compact else 23))

    def _draw_name(self, canvas: "Canvas", seat: int, x: int, y: int) -> None:
        """Draw a strip of the seat's colour, with its name if that fits."""
        if not canvas.shows(x, y, self._layout.tile, 14):
            return
        name = canvas.pen.names[seat]
        pen = canvas.say(name)
        width = pen.width()
        spare = self._layout.tile - width
        canvas.fill(x, y, self._layout.tile, 14, SEATS + seat)
        if spare >= 0:
            pen.draw(0, pen.end, width, x, y, self._layout.tile, ink_on(seat), CENTRE)
        elif spare == -1 and len(name) == 6:  # six wide letters fit the narrowest tile if two touch
            canvas.letter(name[0], x, y, ink_on(seat))
            pen.draw(1, 6, 34, x + 6, y, 34, ink_on(seat), 0)

    def _draw_score(self, canvas: "Canvas", seat: int, numbered_above: bool, ink: int) -> None:
        """Draw a bar that ends at the target, and under it what is held."""
        view = self._table.view
        x, y = seat * self._layout.tile, self._layout.stage - (24 if self._layout.is_short else 27)
        score = view[rules.SCORES + seat]
        held = view[rules.HELD_STICKS + seat]
        room = self._layout.tile - 5
        canvas.fill(x + 2, y, room, 12, INK)
        canvas.fill(x + 2, y, min(room, room * (score + held) // view[rules.TARGET]), 12, _RED)
        canvas.fill(x + 2, y, min(room, room * score // view[rules.TARGET]), 12, _EMBER)
        if numbered_above:
            canvas.sprite("flag", 0, x + room - 4, y + 6)
        else:
            canvas.say_number(score).write(x + 2, y - 1, room, PAPER, CENTRE)
        if held:
            y += 11 if self._layout.is_short else 13
            canvas.say_number(held, True).write(x + 2, y, room, ink)
            used = 29 if held > 99 else 22 if held > 9 else 16
            self._draw_held(canvas, seat, x + 2 + used, y, room - used)

    def _draw_face(self, canvas: "Canvas", sprites: str, seat: int, mood: int, x: int, y: int) -> None:
        if canvas.shows(x - 15, y - 21, 30, 42):
            who = character(seat) if self._table.match.seats[seat] else _PERSON
            canvas.sprite(sprites, who + _BLANK * (mood > 0), x, y, SEATS + seat)
            if mood:
                canvas.sprite(sprites, mood, x, y)

    def _draw_held(self, canvas: "Canvas", seat: int, x: int, y: int, room: int) -> None:
        """Draw a chip for each held stack, with its sticks if there are several and they have room."""
        view = self._table.view
        count = min(view[HELD_COUNTS + seat], room // 2)
        numbered = count > 1 and room >= 17 * count and view[rules.HELD_STICKS + seat] < 100
        pitch = 17 if numbered else min(5, room // count)
        for index in range(count):
            canvas.fill(x, y + 2, pitch - 1, 10, _RED)
            if numbered:
                sticks = view[held_stack(view, seat, index) + STICKS]
                canvas.say_number(sticks).write(x, y, 16, PAPER, CENTRE)
            x += pitch

    def _draw_stack(self, canvas: "Canvas") -> None:
        view = self._table.view
        compact = self._layout.is_short
        x, y = self._layout.middle
        size = rules.stack_size(view, ACTIVE)
        pitch = 9 if compact else 13
        left = x - (12 if compact else 18)
        for depth in range(min(size - 1, 2 if compact else _DEEPEST)):
            card = rules.stack_card(view, ACTIVE, size - 2 - depth)
            left -= pitch
            self._draw_edge(canvas, card, left, self._layout.stage + 4, pitch, self._layout.row - 8)
        passer = view[PASSER]
        if passer < self._table.players:
            canvas.sprite("from", 0, left - 6, y + 5)
            canvas.seat_mark(passer, left - 10, y - 10, PAPER)
            if not compact:
                self._draw_face(canvas, "small-face", passer, 0, left - 25, y)
        if size:
            canvas.sprite(self._layout.cards, rules.stack_top(view, ACTIVE), x, y, PAPER)
        else:
            canvas.frame(
                x - self._layout.pitch // 2 + 3,
                self._layout.stage + 3,
                self._layout.pitch - 6,
                self._layout.row - 6,
                PANEL,
            )

    def _draw_total(self, canvas: "Canvas") -> None:
        x, y = self._layout.middle
        sticks = self._table.view[ACTIVE + STICKS]
        if self._layout.is_short:
            canvas.say_number(sticks).write(x + 12, y - 16, 26, SPARK, LARGE | CENTRE)
            canvas.sprite("sticks", 0, x + 25, y + 9)
        else:
            canvas.numeral(sticks, x + 50, y - 5, SPARK, True)
            canvas.say("sticks", sticks).write(x + 19, y + 8, 62, PAPER, CENTRE)

    def _draw_aside(self, canvas: "Canvas") -> None:
        """Draw the cards that a chain of Defuses has put aside, or else, given room, count the discards."""
        view = self._table.view
        pitch = 10 if self._layout.is_short else 16
        for index in range(view[rules.ASIDE_COUNT]):
            x, y = (
                self._layout.aside_x + index % 2 * pitch,
                self._layout.stage + 1 + index // 2 * (self._layout.row // 2),
            )
            self._draw_edge(canvas, view[rules.ASIDE + index], x, y, pitch, self._layout.row // 2 - 1, _BLUE)
        for index in range(0 if self._layout.is_short or view[rules.ASIDE_COUNT] else 3):
            count = view[rules.DISCARDS + rules.DEFUSE + index]
            if count:
                x, y = (
                    self._layout.aside_x + pitch,
                    self._layout.stage + (2 * index + 1) * self._layout.row // 6,
                )
                canvas.sprite("discard", index, x - 5, y)
                canvas.letter(_ZERO + count, x + 2, y - 7, PAPER)

    def _draw_edge(
        self, canvas: "Canvas", card: int, x: int, y: int, width: int, height: int, colour: int = PAPER
    ) -> None:
        """Draw as much of a card as shows its number."""
        if not canvas.shows(x, y, width + 1, height):
            return
        style = LARGE * (width > 10)
        canvas.box(x, y, width + 1, height, INK)
        canvas.fill(x + 1, y + 1, width - 1, height - 2, colour)
        canvas.letter(_ZERO + card, x + (width - 5) // 2 - style, y + 1 - style, INK, style)

    def _draw_slot(self, canvas: "Canvas", slot: int) -> None:
        view = self._table.view
        x, y = self._layout.hand_x + slot * self._layout.pitch, self._layout.hand_y
        sticks = 0
        if self._controls.step == CHOOSING_STACK:
            index = self._controls.pick - self._controls.pick % (TAKE_SLOT + 1) + slot
            if index >= view[HELD_COUNTS + self._table.seat]:
                return
            stack = held_stack(view, self._table.seat, index)
            card, sticks = rules.stack_top(view, stack), view[stack + STICKS]
            chosen, dimmed = index == self._controls.pick, False
        else:
            chosen = slot == self._controls.slot and self._table.seat >= 0 and self._scene.phase == AT_REST
            dimmed = self._controls.refusals[slot] > 0 or (self._controls.step > CHOOSING_CARD and not chosen)
            card = 0
            if slot < TAKE_SLOT:
                owner = self._table.seat if self._table.seat >= 0 else view[MOVER]
                if owner >= self._table.players or slot >= view[HAND_SIZES + owner]:
                    canvas.frame(x + 4, y + 3, self._layout.pitch - 8, self._layout.row - 6, PANEL, 1)
                    return
                card = view[HAND + slot] or FACE_DOWN
            elif not self._table.active:
                return
        if chosen:
            canvas.box(x, y, self._layout.pitch, self._layout.row, SPARK if self._table.active else GREY)
        canvas.sprite(
            self._layout.cards,
            card,
            x + self._layout.pitch // 2,
            y + self._layout.row // 2,
            RAISED if dimmed else PAPER,
        )
        if sticks:
            y += self._layout.row - 15
            canvas.box(x + 3, y + 1, self._layout.pitch - 6, 13, _RED)
            canvas.say_number(sticks).write(x + 3, y, self._layout.pitch - 6, PAPER, CENTRE)

    def _draw_gains(self, canvas: "Canvas") -> None:
        y = self._layout.stage + self._layout.row // 2
        for seat in range(len(self._scene.gains)):
            x = seat * self._layout.tile
            if canvas.shows(x, self._layout.stage, self._layout.tile, self._layout.row):
                gain = self._scene.gains[seat]
                canvas.sprite("gain", gain > 0, x + self._layout.tile // 2, y)
                canvas.say_number(gain, True).write(x + 2, y - 10, self._layout.tile - 4, INK, LARGE | CENTRE)
        if not self._layout.is_short and canvas.shows(0, self._layout.hand_y, canvas.width, self._layout.row):
            canvas.sprite("rubble", 0, canvas.width // 2, self._layout.hand_y + self._layout.row // 2)
