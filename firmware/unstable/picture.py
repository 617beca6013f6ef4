"""Draws the table: the fuse, the note, the hand and the keys, around the seats and the stack."""

from ...engine.game import NO_SEAT
from ...engine.native import const
from ...engine.unstable import rules
from ...engine.unstable.rules import HAND, HAND_SIZES, HELD_COUNTS, MOVER
from ..chrome import ACROSS, footer
from ..style import BACKDROP, CENTRE, GREY, LARGE, PANEL, PAPER, RAISED, RIGHT, SPARK
from .controls import CHOOSING_CARD, CHOOSING_STACK, MAKING_SURE, WATCHING
from .layout import KEG_WIDTH, SLOTS, TAKE_SLOT
from .scene import AT_REST, FACE_DOWN, FLAME, RED
from .seats import Seats
from .stack import Stack

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from .table import UnstableTable

_CONFIRM_BY_PHASE = ("", "key.skip", "key.next-one")
_CONFIRM_BY_STEP = ("", "key.choose", "key.choose", "key.pass", "key.yes")
_ROPE_LENGTH = const(240)


class Picture:
    def __init__(self, table: "UnstableTable") -> None:
        self._table = table
        self._view = table.view
        self._layout = table.layout
        self._scene = table.scene
        self._controls = table.controls
        self._seats = Seats(table)
        self._stack = Stack(table)

    def draw(self, canvas: "Canvas") -> None:
        table, layout, clip = self._table, self._layout, canvas.clip
        canvas.clear(BACKDROP)
        x, y, width, height = layout.fuse_area
        if canvas.shows(x, y, width, height):
            self._draw_fuse(canvas)
        if clip[1] < layout.stage and clip[3] > layout.top:
            for seat in range(clip[0] // layout.tile, min(table.players, (clip[2] - 1) // layout.tile + 1)):
                self._seats.draw(canvas, seat)
        if canvas.shows(0, layout.stage, canvas.width, layout.stage_height):
            self._stack.draw(canvas)
        x, y, width, height = layout.note_box
        if canvas.shows(x, y, width, height):
            ink = SPARK if table.has_task or self._controls.refusal() else PAPER
            table.say_note(canvas).wrap(x, y, width, height, ink, LARGE | CENTRE if height > 38 else CENTRE)
        if canvas.shows(0, layout.hand_y, canvas.width, layout.row):
            self._draw_hand(canvas)
        if clip[3] > layout.hand_y + layout.row:
            self._draw_keys(canvas)
        flight = table.flight
        if flight.is_up:
            canvas.sprite(layout.cards, flight.card, flight.x, flight.y, PAPER)
        if self._scene.is_blasting:
            canvas.sprite("blast", 0, canvas.width // 2, layout.stage - 20)

    def _draw_fuse(self, canvas: "Canvas") -> None:
        layout = self._layout
        left, target = self._view[rules.DECK_LEFT], self._view[rules.TARGET]
        x, y = layout.spark_x(left), layout.fuse_y
        canvas.sprite("rope", 0, x - _ROPE_LENGTH // 2, y)
        canvas.sprite("keg", 0, KEG_WIDTH // 2, y)
        canvas.sprite("spark", left & 1, x, y)
        canvas.figure(left, x + 8, y - 9, PAPER if left > 2 * self._table.players else FLAME, LARGE)
        if layout.large_hand:
            canvas.sprite("flag", 0, canvas.width - (34 if target > 99 else 26), y)
            canvas.figure(target, canvas.width - 1, y - 9, GREY, LARGE | RIGHT)
        else:
            canvas.sprite("flag", 0, 8, y + 16)
            canvas.figure(target, 16, y + 9, GREY)

    def _draw_hand(self, canvas: "Canvas") -> None:
        layout = self._layout
        if self._scene.is_scoring:
            if layout.large_hand:
                canvas.sprite("rubble", 0, canvas.width // 2, layout.hand_y + layout.row // 2)
            return
        x = layout.hand_x
        for slot in range(SLOTS):
            if canvas.shows(x, layout.hand_y, layout.pitch, layout.row):
                if self._controls.step == CHOOSING_STACK:
                    self._draw_held_stack(canvas, slot, x)
                else:
                    self._draw_slot(canvas, slot, x)
            x += layout.pitch

    def _draw_slot(self, canvas: "Canvas", slot: int, x: int) -> None:
        view, layout = self._view, self._layout
        controls, seat = self._controls, self._table.seat
        card = rules.TAKE
        if slot < TAKE_SLOT:
            owner = seat if seat >= 0 else view[MOVER]
            if owner == NO_SEAT or slot >= view[HAND_SIZES + owner]:
                canvas.frame(x + 4, layout.hand_y + 3, layout.pitch - 8, layout.row - 6, PANEL, 1)
                return
            card = view[HAND + slot] or FACE_DOWN
        elif controls.step == WATCHING:
            return
        chosen = slot == controls.slot and seat >= 0 and self._scene.phase == AT_REST
        dimmed = controls.refusals[slot] > 0 or (controls.step > CHOOSING_CARD and not chosen)
        self._draw_card(canvas, card, x, chosen, RAISED if dimmed else PAPER)

    def _draw_held_stack(self, canvas: "Canvas", slot: int, x: int) -> None:
        table, layout, pick = self._table, self._layout, self._controls.pick
        index = pick - pick % SLOTS + slot
        if index < self._view[HELD_COUNTS + table.seat]:
            stack = rules.held_stack(self._view, table.seat, index)
            self._draw_card(canvas, rules.stack_top(self._view, stack), x, index == pick, PAPER)
            large = layout.large_hand
            y = layout.hand_y + layout.row - (18 if large else 14)
            canvas.box(x + 3, y, layout.pitch - 6, 16 if large else 12, RED)
            canvas.figure(
                self._view[stack + rules.STICKS], x + layout.pitch // 2, y - 1, PAPER, large | CENTRE
            )

    def _draw_card(self, canvas: "Canvas", card: int, x: int, chosen: bool, paper: int) -> None:
        layout = self._layout
        if chosen:
            canvas.box(
                x, layout.hand_y, layout.pitch, layout.row, GREY if self._controls.step == WATCHING else SPARK
            )
        canvas.sprite(layout.cards, card, x + layout.pitch // 2, layout.hand_y + layout.row // 2, paper)

    def _draw_keys(self, canvas: "Canvas") -> None:
        controls = self._controls
        if controls.step == WATCHING:
            footer(canvas, 0, _CONFIRM_BY_PHASE[self._scene.phase], "key.menu")
            return
        is_taking = controls.must_take and controls.slot == TAKE_SLOT
        confirm = "key.take" if is_taking else _CONFIRM_BY_STEP[controls.step]
        if controls.can_back_out():
            footer(canvas, 0 if controls.step == MAKING_SURE else ACROSS, confirm, "key.back")
        else:
            footer(canvas, ACROSS, confirm, "key.menu", self._table.hint_key)
