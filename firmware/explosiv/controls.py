"""Choosing a card and then a line, with a preview of what the move would do."""

from ...engine.explosiv import view as board
from ...engine.explosiv.view import ASIDE, HANDS, LENGTHS, move_of
from ...engine.game import NO_SEAT
from ...engine.native import const
from ...hw.intents import BACK, CONFIRM, UP
from .. import sounds
from ..chrome import mark_footer
from ..screen import step_of
from .layout import LETTER_WIDTH
from .scene import NO_LINE, Standing

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .table import ExplosivTable

# The steps of a turn.
WATCHING = const(0)
CHOOSING_CARD = const(1)
CHOOSING_LINE = const(2)
SETTING_ASIDE = const(3)  # no card fits


class Controls:
    def __init__(self, table: "ExplosivTable") -> None:
        self._table = table
        self._view = table.view
        self._layout = table.layout
        self.step = WATCHING
        self.card = 4  # under the cursor. No card is far from the middle of the hand
        self.line = 0
        self.unplayable = 0  # the set of cards in hand that fit nowhere
        self.shut = 0  # a bit for each line that the card may not join
        self.previews: "list[Standing]" = []  # how each line would stand with the card in it
        self._fitting = bytes(table.layout.lines)  # for each line, the set of cards that it takes
        self._advised_line = NO_LINE

    def begin(self) -> None:
        """Put the cursor on the nearest card that fits. Where it fits best plays no part."""
        table = self._table
        self._advised_line = NO_LINE
        self.step = WATCHING
        self.unplayable = 0
        hand = self._view[HANDS + table.seat] if table.seat >= 0 else 0
        if not hand:
            return
        self._fitting = bytes(
            board.fitting(self._view, table.seat, line) for line in range(self._layout.lines)
        )
        if table.active:
            self.unplayable = hand
            for cards in self._fitting:
                self.unplayable &= ~cards
            self.step = SETTING_ASIDE if self.unplayable == hand else CHOOSING_CARD
        self._take_card(_nearest(hand & ~self.unplayable or hand, self.card - 1, 8) + 1)

    def press(self, intent: int) -> None:
        table = self._table
        if intent == BACK:
            if self.step == CHOOSING_LINE:
                table.console.sound(sounds.CANCEL)
                self._put_card_back()
            else:
                table.match.pause()
        elif intent == CONFIRM or (intent == UP and self.step == CHOOSING_CARD):
            self._confirm()
        elif self.step == CHOOSING_LINE:
            table.console.sound(sounds.TICK)
            self._mark_line()
            self.line = (self.line + step_of(intent)) % self._layout.lines
            self._mark_line()
            self._tell_preview()
        elif self._view[HANDS + table.seat]:
            table.console.sound(sounds.TICK)
            self._move_in_hand(step_of(intent))

    def advise(self, move: int) -> None:
        if self.step == CHOOSING_LINE:
            self._put_card_back()
        self._take_card(board.number_of(move))
        self._advised_line = board.line_of(move)

    def is_warning(self) -> bool:
        """Tell whether the cursor is on a move that is refused, or that makes a bomb."""
        if self.step == CHOOSING_LINE:
            return bool(self.shut >> self.line & 1) or self._makes_bomb()
        return bool(self.unplayable >> self.card - 1 & 1)

    def _makes_bomb(self) -> bool:
        return self.previews[self.line].worth < 0 < self._table.scene.standings[self.line].worth

    def _move_in_hand(self, by: int) -> None:
        table, card = self._table, self.card
        was_unplayable = self.is_warning()
        for _ in range(8):
            card = (card - 1 + by) % 8 + 1
            if self._view[HANDS + table.seat] >> card - 1 & 1:
                break
        self._take_card(card)
        if self.step == CHOOSING_CARD and not table.has_task:
            if self.is_warning():
                table.tell("nowhere", 0, card)
            elif was_unplayable:
                table.tell_last_move()

    def _take_card(self, card: int) -> None:
        self._mark_card()
        self.card = card
        self._mark_card()
        for line in range(self._layout.lines):
            if self._fitting[line] >> card - 1 & 1 == self.shut >> line & 1:
                self.shut ^= 1 << line
                if self.step == CHOOSING_CARD:
                    self._mark_place(line)

    def _confirm(self) -> None:
        table = self._table
        if self.step == SETTING_ASIDE:
            self._play(ASIDE)
        elif self.step == CHOOSING_CARD:
            table.console.sound(sounds.ACCEPT)
            self._pick_card_up()
        elif self.shut >> self.line & 1 and not self._view[board.STRICT]:
            table.console.sound(sounds.REFUSE)
            spoken_of = [self._layout.line_area(self.line)]
            table.console.tell("why-not", self._obstacle(), self.line, self.card, spoken_of)
        else:
            self._play(self.line)

    def _obstacle(self) -> int:
        return board.obstacle(self._view, self._table.seat, self.card, self.line)

    def _pick_card_up(self) -> None:
        lines = self._layout.lines
        self.previews = [self._preview(line) for line in range(lines)]
        advised = self._advised_line
        self.line = advised if 0 <= advised < lines else _nearest(~self.shut, self.line, lines)
        self._go_to(CHOOSING_LINE)
        self._tell_preview()

    def _preview(self, line: int) -> Standing:
        if self.shut >> line & 1:
            return self._table.scene.standings[line]
        after = bytearray(self._view)
        board.make_move(after, move_of(line, self.card))
        return Standing(after, line, self._table.seat)

    def _tell_preview(self) -> None:
        table, preview = self._table, self.previews[self.line]
        if table.has_task:
            return
        if self.shut >> self.line & 1:
            table.tell("refusal", self._obstacle(), self.line, self.card)
        else:
            leader = preview.leader
            who = 0 if leader == table.seat else 2 if leader == NO_SEAT else 1
            warning = self._makes_bomb() * (1 + self._view[board.LONGEST_EXPLODES])
            table.tell("preview", who, leader, preview.worth, warning)

    def _put_card_back(self) -> None:
        self._go_to(CHOOSING_CARD)
        if not self._table.has_task:
            self._table.tell_last_move()

    def _play(self, line: int) -> None:
        self.unplayable = 0
        self._go_to(WATCHING)
        self._table.match.play(bytes((move_of(line, self.card),)))

    def _go_to(self, step: int) -> None:
        self.step = step
        canvas, layout = self._table.canvas, self._layout
        canvas.mark(*layout.line_area(self.line))
        for line in range(layout.lines):
            if self.shut >> line & 1:
                canvas.mark(0, layout.row_y(line), layout.left, layout.row)
                self._mark_place(line)
        if step == WATCHING or not layout.note_has_own_row:
            canvas.mark(0, layout.band, canvas.width, layout.bottom - layout.band)
        canvas.mark(*layout.note_box)
        mark_footer(canvas)

    def _mark_card(self) -> None:
        layout = self._layout
        self._table.canvas.mark(
            layout.hand_x(self.card), layout.hand_y, layout.hand_pitch, layout.bottom - layout.hand_y
        )

    def _mark_place(self, line: int) -> None:
        layout = self._layout
        x = layout.card_x(self._view[LENGTHS + line])
        self._table.canvas.mark(x, layout.row_y(line), layout.pitch, layout.row)

    def _mark_line(self) -> None:
        canvas, layout = self._table.canvas, self._layout
        y = layout.row_y(self.line)
        canvas.mark(0, y, layout.left if self._makes_bomb() else LETTER_WIDTH, layout.row)
        self._mark_place(self.line)
        if not self.shut >> self.line & 1:
            canvas.mark(layout.totals_x, y, canvas.width, layout.row)


def _nearest(bits: int, start: int, count: int) -> int:
    """Return which of the first `count` bits that are set is nearest to `start`; `start` if none is."""
    for distance in range(count):
        for bit in (start + distance, start - distance):
            if 0 <= bit < count and bits >> bit & 1:
                return bit
    return start
