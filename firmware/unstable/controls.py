"""Choosing a card, a held stack and a seat. Nothing is played until the last, so BACK can undo each."""

from ...engine.game import NO_SEAT
from ...engine.native import const
from ...engine.unstable import actions, rules
from ...engine.unstable.rules import (
    ACTIVE,
    ASIDE_COUNT,
    DEFUSE,
    HAND,
    HELD_COUNTS,
    PICKED,
    STICKS,
    SWAP,
    TAKE,
)
from ...hw.intents import BACK, CONFIRM
from .. import sounds
from ..chrome import ACROSS
from ..parts.places import NOWHERE
from ..screen import step_of
from ..style import GREY, PAPER, SPARK
from .layout import SLOTS, TAKE_SLOT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .table import UnstableTable

# The steps of a turn.
WATCHING = const(0)
CHOOSING_CARD = const(1)
CHOOSING_STACK = const(2)
CHOOSING_SEAT = const(3)
MAKING_SURE = const(4)
_CONFIRM_KEYS = const(("", "key.choose", "key.choose", "key.pass", "key.yes"))

DYNAMITE = const(1)  # the kind of the cards 1, 2, 4 and 5


def kind_of(card: int) -> int:
    """Return TAKE, DYNAMITE, or the special card itself. It is also the number of the card's phrases."""
    return card if card >= DEFUSE else min(card, DYNAMITE)


class Controls:
    def __init__(self, table: "UnstableTable") -> None:
        self._table = table
        self._view = table.view
        self.step = WATCHING
        self.slot = self.pick = self.target = 0  # the cursor among the cards, the held stacks and the seats
        self.banned = NO_SEAT  # the seat that the stack may not go back to
        self.refusals = bytearray(SLOTS)
        self.must_take = False

    def begin(self) -> None:
        """Put the cursor on the lowest card that fits, the largest held stack and the next seat allowed."""
        table, view = self._table, self._view
        self._forget_refusals()
        self.step = WATCHING
        self.slot = self.pick = 0
        if not table.active:
            self.show()
            return
        for slot in range(TAKE_SLOT, -1, -1):
            card = self._card_in(slot)
            if slot == TAKE_SLOT:
                self.refusals[slot] = rules.take_refusal(view)
            else:
                self.refusals[slot] = rules.card_refusal(view, card) if card else rules.NOT_IN_HAND
            if not self.refusals[slot]:
                self.slot = slot
        self.must_take = self.slot == TAKE_SLOT and not view[ASIDE_COUNT]
        held = [table.held_sticks(index) for index in range(view[HELD_COUNTS + table.seat])]
        self.pick = held.index(max(held)) if held else 0
        self.target = (table.seat + 1) % table.players
        if rules.pass_refusal(view, DYNAMITE, self.target):
            self.target = (self.target + 1) % table.players
        if view[PICKED]:  # a saved game can stop half way through a Swap, whose card is gone
            self.slot = -1
        self._set_step(CHOOSING_SEAT if view[PICKED] else CHOOSING_CARD)

    def press(self, intent: int) -> None:
        if intent == CONFIRM:
            self._confirm()
        elif intent != BACK:
            self._move(step_of(intent))
        elif self.can_back_out():
            self._table.console.sound(sounds.CANCEL)
            self.go_to(
                CHOOSING_STACK if self.step == CHOOSING_SEAT and self.card() == SWAP else CHOOSING_CARD
            )
        else:
            self._table.match.pause()

    def advise(self, moves: bytes) -> None:
        card, hand = actions.card_of(moves), list(self._view[HAND:])
        if card == SWAP or kind_of(card) == DYNAMITE:
            self.target = actions.recipient_of(moves)
        if not self._view[PICKED]:
            self.slot = hand.index(card) if card and card in hand else TAKE_SLOT
            self.pick = actions.picked_of(moves) if card == SWAP else self.pick
            self.step = min(self.step, CHOOSING_CARD)
        self.go_to(self.step)

    def card(self) -> int:
        """Return the card under the cursor, or TAKE."""
        return self._card_in(self.slot)

    def can_back_out(self) -> bool:
        return self.step > CHOOSING_CARD and not self._view[PICKED]

    def _card_in(self, slot: int) -> int:
        return SWAP if self._view[PICKED] else self._view[HAND + slot] if slot < TAKE_SLOT else TAKE

    def refusal(self) -> int:
        """Return why the choice under the cursor is not allowed, or 0."""
        if self.step == CHOOSING_SEAT:
            return rules.PASSING_BACK * (self.target == self.banned)
        return self.refusals[self.slot]

    def go_to(self, step: int) -> None:
        picture, was_aiming = self._table.picture, self.step == CHOOSING_SEAT
        self._set_step(step)
        picture.paint_hand()
        if was_aiming or step == CHOOSING_SEAT:
            picture.paint_seats()

    def show(self) -> None:
        """Put the cursor, the keys and the note where the choice has got to."""
        table, step, picture = self._table, self.step, self._table.picture
        slot = self.pick % SLOTS if step == CHOOSING_STACK else self.slot
        picture.hand.cursor_colour = SPARK if CHOOSING_CARD <= step != CHOOSING_SEAT else GREY
        picture.hand.point(slot if table.seat >= 0 else NOWHERE)
        picture.seats.point(self.target if step == CHOOSING_SEAT else NOWHERE)
        confirm = "key.take" if self.must_take and slot == TAKE_SLOT else _CONFIRM_KEYS[step]
        arrows = 0 if step == WATCHING or step == MAKING_SURE else ACROSS
        can_back_out = self.can_back_out()
        table.show_keys(arrows, confirm, "key.back" if can_back_out else "key.menu", not can_back_out)
        picture.note.set_colours(SPARK if self.refusal() else PAPER)
        if step != WATCHING and not table.has_task:
            self._prompt()

    def _forget_refusals(self) -> None:
        self.must_take = False
        self.refusals = bytearray(SLOTS)

    def _set_step(self, step: int) -> None:
        self.step = step
        passer = self._view[rules.PASSER]
        is_banned = rules.pass_refusal(self._view, self.card(), passer) == rules.PASSING_BACK
        self.banned = passer if is_banned else NO_SEAT
        self.show()

    def _move(self, by: int) -> None:
        table, step = self._table, self.step
        if step == MAKING_SURE:
            return
        table.console.sound(sounds.TICK)
        if step == CHOOSING_SEAT:
            self.target = (self.target + by) % table.players
            if self.target == table.seat:
                self.target = (self.target + by) % table.players
        elif step == CHOOSING_STACK:
            page = self.pick // SLOTS
            self.pick = (self.pick + by) % self._view[HELD_COUNTS + table.seat]
            if self.pick // SLOTS != page:
                table.picture.paint_hand()
        else:
            for _ in range(SLOTS):
                self.slot = (self.slot + by) % SLOTS
                if step == CHOOSING_CARD if self.slot == TAKE_SLOT else self.card():
                    break
        self.show()

    def _confirm(self) -> None:
        table, card = self._table, self.card()
        refusal = self.refusal()
        if refusal:
            table.console.sound(sounds.REFUSE)
            spoken_of = [table.layout.stack, table.layout.hand]
            table.console.tell("why-not", refusal, card, rules.stack_top(self._view, ACTIVE), spoken_of)
        elif self.step == CHOOSING_SEAT:
            is_whole_swap = card == SWAP and not self._view[PICKED]
            self._play(
                actions.swap(self.pick, self.target) if is_whole_swap else actions.play(card, self.target)
            )
        elif self.step == MAKING_SURE or self.must_take:
            self._play(actions.play(card))
        else:
            table.console.sound(sounds.ACCEPT)
            if card == SWAP and self.step == CHOOSING_CARD:
                self.go_to(CHOOSING_STACK)
            else:
                self.go_to(CHOOSING_SEAT if card == SWAP or kind_of(card) == DYNAMITE else MAKING_SURE)

    def _play(self, moves: bytes) -> None:
        self._forget_refusals()
        self.go_to(WATCHING)
        self._table.match.play(moves)

    def _prompt(self) -> None:
        table, view, step = self._table, self._view, self.step
        card, refusal = self.card(), self.refusal()
        top, sticks = rules.stack_top(view, ACTIVE), view[ACTIVE + STICKS]
        if refusal:
            table.tell("refusal", refusal, card, top)
        elif self.must_take:
            table.tell("stuck", 0, top, sticks)
        elif step == CHOOSING_SEAT:
            seat = self.target
            table.tell("ask.seat", 0, seat, view[rules.HAND_SIZES + seat])
        elif step == CHOOSING_STACK:
            table.tell(
                "ask.stack",
                0,
                self.pick + 1,
                view[HELD_COUNTS + table.seat],
                table.held_sticks(self.pick),
            )
        elif step == MAKING_SURE:
            table.tell("ask.sure", card, top, sticks, sticks + view[rules.HELD_STICKS + table.seat])
        elif kind_of(card) != DYNAMITE:
            table.tell("about", card, top, view[rules.DISCARDS + card] if card else sticks)
        else:
            table.tell("ask.card", 2 if view[ASIDE_COUNT] else min(top, 1), top)
