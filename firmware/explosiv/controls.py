"""Choosing a card and then a line, with a preview of what the move would do."""

from ...engine.explosiv import view as board
from ...engine.explosiv.view import ASIDE, HANDS, move_of
from ...engine.game import NO_SEAT
from ...engine.native import const
from ...hw.intents import BACK, CONFIRM, UP
from .. import sounds
from ..screen import step_of
from ..style import PAPER, SPARK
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
        self.card = _nearest(hand & ~self.unplayable or hand, self.card - 1, 8) + 1
        self.shut = self._lines_shut_to(self.card)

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
            self.point_at_line((self.line + step_of(intent)) % self._layout.lines)
        elif self._view[HANDS + table.seat]:
            table.console.sound(sounds.TICK)
            self.point_at_card(self._next_card(step_of(intent)))

    def advise(self, move: int) -> None:
        self.point_at_card(board.number_of(move))
        self._advised_line = board.line_of(move)

    def point_at_card(self, card: int) -> None:
        picture = self._table.picture
        if self.step == CHOOSING_LINE:
            self._put_card_back()
        was_unplayable, was_shut = self.unplayable >> self.card - 1 & 1, self.shut
        self.card = card
        self.shut = self._lines_shut_to(card)
        picture.show_cursor()
        if self.step != CHOOSING_CARD:
            return
        for line in range(self._layout.lines):
            if (self.shut ^ was_shut) >> line & 1:
                picture.lines.show_next_place(line)
        if was_unplayable or self.unplayable >> card - 1 & 1:
            self._tell_card()

    def point_at_line(self, line: int) -> None:
        if self.step != CHOOSING_LINE:
            self._pick_card_up()
        self.line = line
        self._table.picture.lines.show_choice()
        self._tell_preview()

    def _next_card(self, by: int) -> int:
        card = (self.card - 1 + by) % 8
        while not self._view[HANDS + self._table.seat] >> card & 1:
            card = (card + by) % 8
        return card + 1

    def _lines_shut_to(self, card: int) -> int:
        shut = 0
        for line in range(self._layout.lines):
            shut |= (~self._fitting[line] >> card - 1 & 1) << line
        return shut

    def _tell_card(self) -> None:
        table = self._table
        if table.has_task:
            return
        if self.unplayable >> self.card - 1 & 1:
            table.picture.note.tell_in(SPARK, "nowhere", 0, self.card)
        else:
            table.tell_last_move()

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
            table.picture.note.tell_in(SPARK, "refusal", self._obstacle(), self.line, self.card)
        else:
            leader = preview.leader
            who = 0 if leader == table.seat else 2 if leader == NO_SEAT else 1
            makes_bomb = preview.worth < 0 < table.scene.standings[self.line].worth
            warning = makes_bomb * (1 + self._view[board.LONGEST_EXPLODES])
            table.picture.note.tell_in(
                SPARK if warning else PAPER, "preview", who, leader, preview.worth, warning
            )

    def _put_card_back(self) -> None:
        self._go_to(CHOOSING_CARD)
        self._tell_card()

    def _play(self, line: int) -> None:
        self.unplayable = 0
        self._go_to(WATCHING)
        self._table.match.play(bytes((move_of(line, self.card),)))

    def _go_to(self, step: int) -> None:
        self.step = step
        picture = self._table.picture
        picture.lines.show_choice()
        for line in range(self._layout.lines):
            picture.lines.show_next_place(line)
        picture.show_band()


def _nearest(bits: int, start: int, count: int) -> int:
    """Return which of the first `count` bits that are set is nearest to `start`; `start` if none is."""
    for distance in range(count):
        for bit in (start + distance, start - distance):
            if 0 <= bit < count and bits >> bit & 1:
                return bit
    return start
