"""Fills in a phrase and draws it, without allocating: `canvas.say("round", 2, 5).write(x, y, ...)`.

A compiled phrase is a row of pieces. Each opens with its kind times four plus which value it uses.
"""

from array import array

from ..engine.native import const, micropython, ptr8, ptr32
from .pack import WORDS
from .raster import draw_text, fit_text
from .style import CENTRE, LARGE, RIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .canvas import Canvas
    from .layer import Layer
    from .pack import Pack

_TEXT = const(1)  # then the least and the greatest size of value that it is for, its length, and itself
_NUMBER = const(2)
_SIGNED = const(3)
_NAME = const(4)
_SYMBOL = const(5)  # then the code for 0
_LABEL = const(6)  # then a button's intent
_PLUS = const(43)
_MINUS = const(45)
_ZERO = const(48)
_LONGEST = const(255)
_ANY_WIDTH = const(9999)
_SPACE = const(32)


def keep_at_hand(owner: object, methods: "tuple[str, ...]") -> None:
    """Make methods attributes of the object itself. That spares each call a search of 9 us, of its 22."""
    for name in methods:
        setattr(owner, name, getattr(owner, name))


def _append(line: bytearray, end: int, text: bytes) -> int:
    for code in text:
        if end < _LONGEST:
            line[end] = code
            end += 1
    return end


@micropython.viper
def _copy_texts(line: ptr8, end: int, phrase: ptr8, at: int, values: object) -> int:
    """Take the pieces of text from `at` on. Return the line's new end, plus 256 times the next piece."""
    while phrase[at] >> 2 == _TEXT:
        size = ptr32(values)[phrase[at] & 3] & 0xFFFFFF
        if size >> 23:
            size = 0x1000000 - size
        source = at + 4
        is_meant = phrase[at + 1] <= size and (size <= phrase[at + 2] or phrase[at + 2] == 255)
        at = source + phrase[at + 3]
        while is_meant and source < at and end < _LONGEST:
            line[end] = phrase[source]
            end += 1
            source += 1
    return end | at << 8


class Pen:
    def __init__(self, canvas: "Canvas", pack: "Pack") -> None:
        self._canvas = canvas
        self._pack = pack
        self._chunk = pack.chunk
        self._clip = canvas.clip
        self._open = pack.open
        self.labels: "list[bytes]" = []  # what is printed on the key for each intent
        self.fonts: "list[Any]" = []
        self.heights = (canvas.line, canvas.large_line)  # of the fonts
        self.layer: "Layer | None" = None  # while one is being painted, it gets the text
        self.names = [b""] * 6
        self.line = bytearray(_LONGEST + 1)
        self.symbol = bytearray(1)  # a letter that is drawn alone
        # What to say next. It is looked up only if it turns out to be in view.
        self.key: "str | bytes | None" = None  # None for a bare number
        self.number = 0
        self.values = array("i", (0, 0, 0))
        self.end = -1  # of the text in `line`, once it is there
        keep_at_hand(self, ("write", "compose", "draw", "put_number"))

    def write(self, x: int, y: int, room: int, colour: int, style: int = 0) -> int:
        """Draw one line within `room` pixels. Return where it ends."""
        if self.layer is None and not self._canvas.shows(x, y, room, self.heights[style & LARGE]):
            return x
        end = self.compose()
        width = fit_text(self.fonts[style & LARGE], self.line, 0, end, _ANY_WIDTH) >> 8
        if width > room and style & LARGE:
            style ^= LARGE
            y += self.heights[LARGE] - self.heights[0] >> 1
            width = fit_text(self.fonts[0], self.line, 0, end, _ANY_WIDTH) >> 8
        return self.draw(0, end, width, x, y, room, colour, style)

    def wrap(self, x: int, y: int, room: int, height: int, colour: int, style: int = 0) -> None:
        """Draw a paragraph, halfway down its box."""
        if self.layer is None and not self._canvas.shows(x, y, room, height):
            return
        needed = self.height(room, style)
        if style & LARGE and needed > height:
            style ^= LARGE
            needed = self.height(room, style)
        self.write_lines(x, y + (height - needed) // 2, room, colour, style)

    def write_lines(
        self, x: int, y: int, room: int, colour: int, style: int, first: int = 0, count: int = _LONGEST
    ) -> None:
        """Draw `count` lines of a paragraph downwards from `y`, leaving out the `first` so many."""
        end = self.compose()
        font, pitch = self.fonts[style & LARGE], self.pitch(style)
        start = line = 0
        while start < end and line < first + count:
            fitted = self._break(font, start, end, room)
            if line >= first:
                self.draw(start, fitted & 0xFF, fitted >> 8, x, y, room, colour, style)
                y += pitch
            start = (fitted & 0xFF) + 1
            line += 1

    def line_count(self, room: int, style: int = 0) -> int:
        """Return how many lines the paragraph takes: more than any panel has, if a LARGE word is too wide."""
        end = self.compose()
        font = self.fonts[style & LARGE]
        start = count = 0
        while start < end:
            fitted = fit_text(font, self.line, start, end, room)
            if fitted >> 8 > room and style & LARGE:
                return _LONGEST
            start = (fitted & 0xFF) + 1
            count += 1
        return count

    def height(self, room: int, style: int = 0) -> int:
        """Return how tall `wrap` would make it."""
        return self.line_count(room, style) * self.pitch(style)

    def pitch(self, style: int = 0) -> int:
        """Return how far apart the lines of a paragraph are."""
        return self.heights[style & LARGE] - (style & LARGE)

    def width(self, style: int = 0) -> int:
        return fit_text(self.fonts[style & LARGE], self.line, 0, self.compose(), _ANY_WIDTH) >> 8

    def copy(self) -> bytes:
        return bytes(self.line[: self.compose()])

    def draw(
        self, start: int, end: int, width: int, x: int, y: int, room: int, colour: int, style: int
    ) -> int:
        if style & CENTRE:
            x += (room - width) // 2
        elif style & RIGHT:
            x += room - width
        if self.layer is not None:
            self.layer.text(start, end, x, y, colour, style & LARGE, width > room)
        else:
            font = self.fonts[style & LARGE]
            draw_text(0, 0, self._canvas.pixels, self._clip, font, self.line, start, end, x, y, colour)
        return x + width

    def _break(self, font: bytes, start: int, end: int, room: int) -> int:
        """Fit a line as `fit_text` does, but hand a word down to a last line that would have only one."""
        line = self.line
        fitted = fit_text(font, line, start, end, room)
        stop = fitted & 0xFF
        if stop == end or line[stop] != _SPACE:
            return fitted
        word = fit_text(font, line, stop + 1, end, 0)
        word_end = word & 0xFF
        if word_end < end and line[word_end] == _SPACE:
            return fitted
        shorter = fit_text(font, line, start, stop, (fitted >> 8) - 1)
        last_line = fit_text(font, line, (shorter & 0xFF) + 1, word_end, _ANY_WIDTH)
        # Nothing is gained if the line above ends up shorter than the word was.
        return shorter if last_line >> 8 <= room and shorter >> 8 > word >> 8 else fitted

    def compose(self) -> int:
        """Put the text in `line`, and return its length."""
        if self.end < 0:
            key = self.key
            if key is None:
                self.end = self.put_number(0, self.values[0], self.number)
            elif isinstance(key, bytes):
                self.end = _append(self.line, 0, key)
            else:
                self._open(WORDS, key, self.number)
                self.end = self._fill_in(self._chunk)
        return self.end

    def _fill_in(self, phrase: bytearray) -> int:
        at = end = 0
        while True:
            end = _copy_texts(self.line, end, phrase, at, self.values)
            at = end >> 8
            end &= 0xFF
            kind = phrase[at] >> 2
            if not kind:
                return end
            value = self.values[phrase[at] & 3]
            at += 1
            if kind <= _SIGNED:
                end = self.put_number(end, value, kind - _NUMBER)
            elif kind == _NAME:
                end = _append(self.line, end, self.names[value])
            elif kind == _SYMBOL:
                self.line[end] = phrase[at] + value
                end += 1
                at += 1
            elif kind == _LABEL:
                end = _append(self.line, end, self.labels[phrase[at]])
                at += 1

    def put_number(self, end: int, value: int, signed: int) -> int:
        """Add a number to `line`, and return its new end."""
        if value < 0 or (signed and value):
            self.line[end] = _MINUS if value < 0 else _PLUS
            return self.put_number(end + 1, abs(value), 0)
        if value > 9:
            end = self.put_number(end, value // 10, 0)
        self.line[end] = _ZERO + value % 10
        return end + 1
