"""A table for any CardGame, on any panel: the seats, the piles in the middle, a note and the hand."""

from ...engine.cards import piles
from ...engine.cards.game import imagined
from ...engine.cards.piles import ACTION, DISCARD, HAND, MIDDLE, MOVER, SCORES, STARTS, STOCK
from ...engine.game import MOST_MOVES, NO_SEAT
from ...engine.native import const
from ...hw.intents import BACK, CONFIRM
from .. import sounds
from ..chrome import ACROSS
from ..layer import Layer
from ..parts.cards import DIMMED, NO_CARD, Flying, Pile, Row, playing_card
from ..parts.note import Note
from ..parts.seats import Seats
from ..screen import step_of
from ..screens.table import Table
from ..style import INK, LARGE, PANEL, PAPER, RAISED
from . import animation
from .choices import Choices
from .telling import owner_of, phrase_for

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator, Sequence

    from ...engine.cards.game import CardGame
    from ..canvas import Canvas
    from ..effects import Point
    from ..pen import Pen
    from ..screen import Area

_MOST_PIPS = const(9)


class CardTable(Table):
    #: From left to right, each pile in the middle and how many of its top cards are spread out.
    SHOWN: "tuple[tuple[int, int], ...]" = ((STOCK, 1), (MIDDLE, 6), (DISCARD, 1))
    position: "CardGame"  # one that fits the view, to put questions to

    def __init__(self, match: "Any", players: int, view_bytes: int) -> None:
        super().__init__(match, players, view_bytes)
        canvas = self.canvas
        px, width = canvas.px, canvas.width
        top = 32 if canvas.tiny else 29 if canvas.compact else 58
        note = canvas.line if canvas.compact else 2 * canvas.line
        spare = canvas.height - canvas.footer - top - note
        height = min(spare // 2 - (0 if canvas.compact else 8), px(60))
        gap = (spare - 2 * height) // 4
        card_width = self._card_width = max(3 * height // 4, px(32))
        self._ground = Layer(self, 1, 12, self._paint_ground)
        self.seats = Seats(self, (0, 0, width, top), px(6 if canvas.compact else 8), self._paint_pips, 0, 9)
        self._spreads: "dict[int, Row | Pile]" = {}
        self.areas: "dict[int, Area]" = {}
        self._lay_piles(top + 2 * gap, card_width, height)
        Note(self, (2, top + 3 * gap + height, width - 4, note))
        hand = (0, canvas.height - canvas.footer - height - gap // 2, width, height)
        self.choices = Choices(self, hand, self._paint_choice, card_width)
        rim = self.choices.row.rim
        self.flying = Flying(self, self.paint_card, card_width - 2 * rim, height - 2 * rim)
        self._flash = Layer(self, 1, 1)
        self._keys: "list[Any]" = []  # the phrase for each of the game's ACTIONS
        self._has_position = self._has_preview = False
        canvas.mark_all()  # it may take the place of another table

    def paint_card(
        self, layer: Layer, card: int, state: int, x: int, y: int, width: int, height: int
    ) -> None:
        """Give the cards their look. A card that is face down is HIDDEN."""
        playing_card(layer, card, state, x, y, width, height)

    def decorate(self, layer: Layer) -> None:
        """Paint what lies under the cards, from `view`. This is called whenever a card has moved."""

    def preview(self, move: int) -> None:
        """Say what the move under the cursor would do. It is one that is allowed."""
        self.tell("cards.turn", 0, self.seat)

    def flash(self, sprite: str, x: int, y: int) -> None:
        """Show a sprite over the table, until a card next moves."""
        self._flash.begin(0)
        self._flash.sprite(sprite, 0, x, y)
        self._flash.end()

    def refresh(self) -> None:
        view, canvas = self.view, self.canvas
        if not self._has_position:
            self._has_position = True
            self.position = imagined(self.console.game, view)
            for word in self.position.ACTIONS:
                self._keys.append("key." + word if canvas.has_phrase("key." + word, 0) else word.encode())
        self.position.imagine(view, 0)
        self._drop_preview()
        self.seats.show(view[SCORES : SCORES + self.players], view[MOVER])
        self.show_cards()
        choices = self.choices
        choices.row.repaint()  # the language may have changed
        for _ in range(choices.count if self.active else 0):
            if not choices.is_allowed():
                choices.step(1)
        self._follow_cursor()

    def show_cards(self) -> None:
        """Bring the piles and the hand into line with `view`."""
        view = self.view
        for pile, most in self.SHOWN:
            part, end, count = self._spreads[pile], view[STARTS + pile + 1], piles.count(view, pile)
            if isinstance(part, Row):
                count = min(count, most)
                x, y, _, height = self.areas[pile]
                part.hold(view[end - count : end])
                part.place((x, y, self._card_width + self._pitch * max(count - 1, 0), height))
            else:
                is_counted = pile in self.position.FACE_DOWN
                part.show(view[end - 1] if count else NO_CARD, count if is_counted else -1)
        legal = None
        if self.active:
            legal = bytearray(MOST_MOVES)
            legal = legal[: self.position.legal_moves(legal)]
        hand = STARTS + HAND + self.seat
        self.choices.offer(view[view[hand] : view[hand + 1]] if self.seat >= 0 else bytearray(), legal)
        for seat in range(self.players):
            self.seats.repaint(seat)
        self._flash.clear(0)
        self._ground.repaint(0)

    def press(self, intent: int) -> None:
        choices = self.choices
        if intent == BACK:
            self.match.pause()
        elif intent != CONFIRM:
            choices.step(step_of(intent))
            self.console.sound(sounds.TICK)
            self._follow_cursor()
        elif choices.is_allowed():
            self.match.play(bytes((choices.move(),)))
        else:
            self.console.sound(sounds.REFUSE)

    def animate(self, kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
        self.show_keys(0, "", "key.menu")
        self._drop_preview()
        key, number, first, second, third = self._phrase(kind, seat, a, b)
        if key:
            self.tell(key, number, first, second, third)
        if key == "cards.plays" or kind == piles.ACTED:
            self.seats.calm()
        return animation.animate(self, kind, seat, a, b)

    def advise(self, moves: bytes) -> None:
        self.choices.point_at(moves[0])
        self._follow_cursor()

    def say_action(self, canvas: "Canvas", moves: bytes) -> "Pen":
        if moves[0] >= ACTION:
            return canvas.say(canvas.say(self._keys[moves[0] - ACTION]).copy() + b".")
        return canvas.say("cards.play", 0, piles.rank_of(moves[0]), piles.suit_of(moves[0]))

    def advice_areas(self, moves: bytes) -> "Sequence[Area]":
        return [self.choices.row.area(self.choices.place_of(moves[0]))]

    def say_event(self, canvas: "Canvas", kind: int, seat: int, a: int, b: int) -> "Pen | None":
        key, number, first, second, third = self._phrase(kind, seat, a, b)
        return canvas.say_nth(key, number, first, second, third) if key else None

    def explanation(self) -> int:
        move = self.choices.move()
        return move if move >= 0 and self.canvas.has_phrase("explain", move) else -1

    def place_in(self, pile: int, index: int) -> "Point":
        """Return the middle of a place in one of the piles SHOWN, counted from the left."""
        x, y, width, height = self.areas[pile]
        return x + min(self._pitch * index, width - self._card_width) + self._card_width // 2, y + height // 2

    def middle_of(self, pile: int, at: int) -> "Point | None":
        """Return where the card at a place in the view lies, or would. None is off the table."""
        start, choices = self.view[STARTS + pile], self.choices
        if pile in self._spreads:
            return self.place_in(pile, at - start)
        if self.seat >= 0 and pile == HAND + self.seat:
            return choices.row.middle(max(0, min(at - start - choices.first, choices.row.count - 1)))
        return None if owner_of(pile) == NO_SEAT else self.seats.middle(owner_of(pile))

    def _phrase(self, kind: int, seat: int, a: int, b: int) -> "tuple[str, int, int, int, int]":
        phrase = phrase_for(kind, seat, a, b)
        if kind == piles.ACTED:
            phrase = "did." + self.position.ACTIONS[a], 0, seat, 0, 0
        return phrase if phrase[0] and self.canvas.has_phrase(phrase[0], phrase[1]) else ("", 0, 0, 0, 0)

    def _follow_cursor(self) -> None:
        move, is_allowed = self.choices.move(), self.choices.is_allowed()
        confirm = "" if not is_allowed else self._keys[move - ACTION] if move >= ACTION else "key.play"
        self.show_keys(ACROSS if self.active else 0, confirm, "key.menu")
        if self.active and not self.has_task:
            self._has_preview = True
            if is_allowed:
                self.preview(move)
            else:
                self.tell("cards.refused")

    def _drop_preview(self) -> None:
        """It speaks of a card in the hand, which whoever looks next may not know. A task is over too."""
        if self._has_preview or self.has_task:
            self._has_preview = self.has_task = False
            self.tell("")

    def _lay_piles(self, y: int, card_width: int, height: int) -> None:
        """Give each pile a card's width, and let the rows share the rest."""
        space = self.canvas.px(6)
        spread = sum(most - 1 for _, most in self.SHOWN)
        spare = self.canvas.width - space - len(self.SHOWN) * (card_width + space)
        pitch = self._pitch = min(card_width, spare // spread) if spread else 0
        x = (spare - pitch * spread) // 2 + space
        for pile, most in self.SHOWN:
            area = self.areas[pile] = (x, y, card_width + pitch * (most - 1), height)
            if most > 1:
                row = self._spreads[pile] = Row(self, area, most, self.paint_card, card_width)
                row.centred = False
            else:
                self._spreads[pile] = Pile(self, area, self.paint_card)
            x += area[2] + space

    def _paint_ground(self, layer: Layer, cell: int) -> None:
        for pile, most in self.SHOWN:
            if most > 1:
                x, y, width, height = self.areas[pile]
                layer.box(x, y, width, height, PANEL)
        self.decorate(layer)

    def _paint_choice(
        self, layer: Layer, move: int, state: int, x: int, y: int, width: int, height: int
    ) -> None:
        if move < ACTION or move == piles.HIDDEN:
            self.paint_card(layer, move, state & DIMMED, x, y, width, height)
            return
        layer.box(x - 1, y - 1, width + 2, height + 2, INK)
        layer.box(x, y, width, height, RAISED)
        word = "action." + self.position.ACTIONS[move - ACTION]
        if layer.has_sprite(word, 0):
            layer.sprite(word, 0, x + width // 2, y + height // 2, PAPER)
        else:
            initial = self.canvas.say(self._keys[move - ACTION]).copy()[0]
            layer.letter(initial, x + 3, y + (height - self.canvas.large_line) // 2, PAPER, LARGE)

    def _paint_pips(self, layer: Layer, seat: int, x: int, y: int, width: int, height: int) -> None:
        """Show a small card for each in a hand. The last is a long one if there are more."""
        count, pitch = piles.count(self.view, HAND + seat), layer.px(5) + (width > layer.px(70))
        most = min(_MOST_PIPS, (width - 2) // pitch)
        x += (width - pitch * min(count, most) + 1) // 2
        for pip in range(min(count, most - 2 if count > most else most)):
            layer.fill(x + pip * pitch, y, pitch - 1, height - 1, PAPER)
        if count > most:
            layer.fill(x + (most - 2) * pitch, y, 2 * pitch - 1, height - 1, PAPER)
