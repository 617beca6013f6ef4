"""The hand, and after it the actions that are allowed, with the cursor. A long hand scrolls."""

from ...engine.cards.piles import ACTION, MOST_CARDS
from ...engine.game import MOST_MOVES
from ...engine.native import const
from ..chrome import ACROSS
from ..layer import Layer
from ..parts.cards import NO_CARD, Row
from ..style import PAPER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..parts.looks import Painter
    from ..screen import Area
    from ..screens.table import Table


class Choices:
    def __init__(self, table: "Table", area: "Area", paint: "Painter", card_width: int) -> None:
        x, y, width, height = area
        margin = table.canvas.px(9)
        most = (width - 2 * margin - card_width) // table.canvas.px(22) + 1
        self.row = Row(table, (x + margin, y, width - 2 * margin, height), most, paint, card_width)
        self.moves = bytearray(MOST_CARDS + MOST_MOVES)
        self.count = self.cursor = self.first = 0
        self._is_dimmed = bytearray(len(self.moves))
        self._in_view = bytearray(most)
        self._has_cursor = False
        self._arrows = Layer(table, 1, 2, self._paint_arrows)
        self._area = area

    def offer(self, cards: bytearray, legal: "bytearray | None") -> None:
        """`legal` is None while the seat cannot move."""
        moves = cards + bytes([move for move in legal or b"" if move >= ACTION])
        self.count = len(moves)
        self._has_cursor = legal is not None
        for index, move in enumerate(moves):
            self.moves[index] = move
            self._is_dimmed[index] = legal is not None and move not in list(legal)
        self.cursor = max(0, min(self.cursor, self.count - 1))
        self._scroll_to(self.first)
        self.point(self.cursor)

    def move(self) -> int:
        return self.moves[self.cursor] if self.count else NO_CARD

    def is_allowed(self) -> bool:
        return self._has_cursor and self.count > 0 and not self._is_dimmed[self.cursor]

    def step(self, by: int) -> None:
        """Move the cursor. While others move there is none, and a long hand only scrolls."""
        if not self._has_cursor:
            self._scroll_to(self.first + by)
            self.cursor = self.first
        elif self.count:
            self.point((self.cursor + by) % self.count)

    def point_at(self, move: int) -> None:
        self.point(self.index_of(move))

    def index_of(self, move: int) -> int:
        for index in range(self.count):
            if self.moves[index] == move:
                return index
        return self.cursor

    def point(self, index: int) -> None:
        self.cursor = index
        if not 0 <= index - self.first < len(self._in_view):
            self._scroll_to(index if index < self.first else index + 1 - len(self._in_view))
        self.row.point(index - self.first if self._has_cursor and self.count else NO_CARD)

    def place_of(self, move: int) -> int:
        """Return a move's place in the row, or the nearest to it."""
        return max(0, min(self.index_of(move) - self.first, self.row.count - 1))

    def _scroll_to(self, first: int) -> None:
        shown, dimmed = self._in_view, 0
        count = min(self.count, len(shown))
        self.first = first = max(0, min(first, self.count - count))
        for place in range(count):
            shown[place] = self.moves[first + place]
            dimmed |= self._is_dimmed[first + place] << place
        self.row.hold(shown if count == len(shown) else shown[:count], dimmed)
        self._arrows.repaint(0)

    def _paint_arrows(self, arrows: Layer, cell: int) -> None:
        x, y, width, height = self._area
        y += (height - arrows.canvas.line) // 2
        if self.first:
            arrows.letter(ACROSS, x + 1, y, PAPER)
        if self.first + self.row.count < self.count:
            arrows.letter(ACROSS + 1, x + width - arrows.px(8), y, PAPER)
