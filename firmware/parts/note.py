"""The line or two that say what just happened, or what to do: see `Table.tell`."""

from ...engine.native import const
from ..layer import Layer
from ..style import CENTRE, LARGE, PAPER, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..screen import Area
    from ..screens.table import Table

NO_GROUND = const(-1)


class Note(Layer):
    def __init__(self, table: "Table", area: "Area", style: int = LARGE | CENTRE) -> None:
        super().__init__(table, 1, 16 if area[3] >= 2 * table.canvas.line else 8)
        self._table = table
        self.is_quiet = False  # under a card of text, which may cover half of it
        self.style = style
        self._ink = PAPER
        self._ground = NO_GROUND
        table.note_part = self
        self.place(area)

    def place(self, area: "Area") -> None:
        self._table.note_box = area
        self.repaint()

    def set_colours(self, ink: int, ground: int = NO_GROUND) -> None:
        if ink != self._ink or ground != self._ground:
            self._ink = ink
            self._ground = ground
            self.repaint()

    def tell_in(self, ink: int, key: str, number: int = 0, a: int = 0, b: int = 0, c: int = 0) -> None:
        """Change the words and their colour."""
        self.set_colours(ink, self._ground)
        self._table.tell(key, number, a, b, c)

    def paint(self, cell: int) -> None:
        table = self._table
        x, y, width, height = table.note_box
        ink = self._ink
        if table.note and height and not self.is_quiet:
            if self._ground != NO_GROUND:
                self.box(x, y, width, height, self._ground)
                x += 2
                width -= 4
            elif table.has_task:
                ink = SPARK
            pen, style = table.pick_up_note(), self.style
            if height >= 2 * pen.heights[0]:
                pen.wrap(x, y, width, height, ink, style)
            else:
                style &= ~LARGE if height < pen.heights[LARGE] else style
                pen.write(x, y + (height - pen.heights[style & LARGE]) // 2, width, ink, style)
