"""What can be drawn alike on the canvas and on a layer."""

from ..engine.native import const
from .raster import fit_text
from .style import CENTRE, LARGE, RIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .pen import Pen

FIRST_MARK = const(127)  # the fonts' codes for the seats' shapes
FIRST_SUIT = const(137)  # and for spades, hearts, clubs and diamonds
_SPACE = const(32)
_ZERO = const(48)
_EVEN_FONT = const(14)  # the height of the one with as much room above its figures as below
_PLUS_SPRITE = const(10)
_MINUS_SPRITE = const(11)


class Surface:
    pen: "Pen"
    tiny: bool  # the panel is 160x128, where art and fonts are two thirds of their size

    def px(self, length: int) -> int:
        """Return a length at the scale of the panel's art."""
        return (2 * length + 1) // 3 if self.tiny else length

    def sprite(self, name: str, number: int, x: int, y: int, tint: int = 0) -> None:
        raise NotImplementedError

    def has_sprite(self, name: str, number: int) -> bool:
        raise NotImplementedError

    def letter(self, code: int, x: int, y: int, colour: int, style: int = 0) -> None:
        raise NotImplementedError

    def numeral(
        self, value: int, x: int, y: int, colour: int, huge: bool = False, signed: bool = False
    ) -> None:
        """Draw a big number centred on a point. A digit takes 13x18 pixels, or 21x30 if huge."""
        name = "huge" if huge else "digit"
        pitch = self.px(21 if huge else 13)
        size = abs(value)
        sign = value < 0 or (signed and value > 0)
        x += (sign + (size > 9) + (size > 99) + (size > 999)) * pitch // 2
        while True:
            self.sprite(name, size % 10, x, y, colour)
            size //= 10
            x -= pitch
            if not size:
                break
        if sign:
            self.sprite(name, _MINUS_SPRITE if value < 0 else _PLUS_SPRITE, x, y, colour)

    def figure(self, value: int, x: int, y: int, colour: int, style: int = 0, signed: bool = False) -> None:
        """Draw a number in a font, quicker than `say_number`. By style, `x` is its left, middle or right."""
        pen = self.pen
        pen.end = end = pen.put_number(0, value, signed)
        width = fit_text(pen.fonts[style & LARGE], pen.line, 0, end, 0) >> 8
        x -= width >> 1 if style & CENTRE else width if style & RIGHT else 0
        pen.draw(0, end, width, x, y, width, colour, style & LARGE)

    def top_for(self, middle: int, style: int = 0) -> int:
        """Return the `y` that puts the middle of figures and capitals on a row."""
        height = self.pen.heights[style & LARGE]
        return middle - height // 2 + (height != _EVEN_FONT)

    def glyph(self, code: int, x: int, y: int, colour: int, style: int = 0) -> None:
        """Draw a figure or a capital, centred on a point."""
        width, height = self.pen.fonts[style][4 * (code - _SPACE) + 3] - 1, self.pen.heights[style]
        self.letter(code, x - width // 2, y - height // 2 + (height != _EVEN_FONT), colour, style)

    def digit(self, value: int, x: int, y: int, colour: int, style: int = 0) -> None:
        self.glyph(_ZERO + value, x, y, colour, style)

    def seat_mark(self, seat: int, x: int, y: int, colour: int) -> None:
        """Draw a seat's shape, 7x7 pixels, from its top left."""
        self.letter(FIRST_MARK + seat, x, y - 3 + self.tiny, colour)
