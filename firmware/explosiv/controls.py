"""Choosing a card and then a line."""

from ...engine.explosiv import view as board
from ...engine.explosiv.view import ASIDE, HANDS, LENGTHS, move_of
from ...engine.native import const
from ...hw.intents import BACK, CONFIRM, UP
from .. import sounds
from ..screen import step_of
from .layout import LETTER_WIDTH
from .scene import NO_LINE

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
        self._layout = table.layout
        self.step = WATCHING
        self.card = 1  # under the cursor
        self.line = 0
        self.shut = 0  # a bit for each line that the card may not join
        self._advised_line = NO_LINE

    def begin(self) -> None:
        """Settle the cursor in a new position."""
        table = self._table
        self._advised_line = NO_LINE
        self.step = WATCHING
        if table.active:
            self.step = SETTING_ASIDE if board.is_stuck(table.view, table.seat) else CHOOSING_CARD
        if table.seat >= 0 and table.view[HANDS + table.seat]:
            self._take_card(self.card - 1, 1)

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
            self._take_line((self.line + step_of(intent)) % self._layout.lines)
            self._mark_line()
        elif table.view[HANDS + table.seat]:
            table.console.sound(sounds.TICK)
            self._take_card(self.card, step_of(intent))

    def advise(self, move: int) -> None:
        if self.step == CHOOSING_LINE:
            self._put_card_back()
        self._take_card(board.number_of(move) - 1, 1)
        self._advised_line = board.line_of(move)

    def _take_card(self, card: int, by: int) -> None:
        """Put the cursor on the next card in hand beyond `card`."""
        table = self._table
        self._mark_card()
        for _ in range(8):
            card = (card - 1 + by) % 8 + 1
            if table.view[HANDS + table.seat] >> card - 1 & 1:
                break
        self.card = card
        self._mark_card()
        for line in range(self._layout.lines):
            if (board.obstacle(table.view, table.seat, card, line) > 0) != self.shut >> line & 1:
                self.shut ^= 1 << line
                if self.step != WATCHING:
                    self._mark_place(line)

    def _take_line(self, line: int) -> None:
        table = self._table
        self.line = line
        obstacle = board.obstacle(table.view, table.seat, self.card, line)
        if obstacle:
            table.tell("refusal", obstacle, line, self.card)
        elif table.note != "task":
            table.tell("where", 0, self.card)

    def _confirm(self) -> None:
        table = self._table
        if self.step == SETTING_ASIDE:
            self._play(ASIDE)
        elif self.step == CHOOSING_CARD:
            table.console.sound(sounds.ACCEPT)
            self._pick_card_up()
        elif self.shut >> self.line & 1 and not table.view[board.STRICT]:
            table.console.sound(sounds.REFUSE)
            obstacle = board.obstacle(table.view, table.seat, self.card, self.line)
            table.console.open("card", "why-not", obstacle, self.line, self.card)
        else:
            self._play(self.line)

    def _pick_card_up(self) -> None:
        self.step = CHOOSING_LINE
        self._table.canvas.mark_all()
        lines = [line for line in range(self._layout.lines) if not self.shut >> line & 1]
        if self._advised_line != NO_LINE:
            self._take_line(self._advised_line)
        else:
            self._take_line(self.line if self.line in lines or not lines else lines[0])

    def _put_card_back(self) -> None:
        self.step = CHOOSING_CARD
        self._table.canvas.mark_all()
        if self._table.note != "task":
            self._table.tell_last_move()

    def _play(self, line: int) -> None:
        self.step = WATCHING
        self._table.canvas.mark_all()
        self._table.match.play(bytes((move_of(line, self.card),)))

    def _mark_card(self) -> None:
        layout = self._layout
        self._table.canvas.mark(
            layout.hand_x(self.card), layout.hand_y, layout.hand_pitch, layout.hand_height
        )

    def _mark_place(self, line: int) -> None:
        layout = self._layout
        x = layout.card_x(self._table.view[LENGTHS + line])
        self._table.canvas.mark(x - 1, layout.card_y(line) - 1, layout.pitch + 1, layout.card_height + 2)

    def _mark_line(self) -> None:
        self._table.canvas.mark(0, self._layout.row_y(self.line), LETTER_WIDTH, self._layout.row)
        self._mark_place(self.line)
