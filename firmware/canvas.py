"""What screens draw on. A screen marks what has changed, and is then asked to draw just that part again."""

from array import array

from ..engine.native import const
from ..hw.intents import HINT
from ..hw.stack import set_heap_locked
from .items import replay_items
from .marks import END, FIRST, add_mark, no_marks
from .pack import ART, TINY_WIDTH, WORDS, Pack
from .pen import Pen, keep_at_hand
from .raster import draw_rows, draw_text, recolour
from .style import FOOTER, HEADER
from .surface import Surface

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..hw.buttons import Buttons
    from ..hw.display import Display
    from .screen import Screen

_MIRRORED_ROWS = const(30)


class Canvas(Surface):
    replay = replay_items

    def __init__(self, display: "Display", pack: Pack, buttons: "Buttons") -> None:
        self._display = display
        self.fill_rect = display.frame.fill_rect
        self._pack = pack
        self._buttons = buttons
        self._system = buttons.system
        self._rows = display.rows
        self.pixels = display.pixels
        self.width = display.width
        self.height = display.height
        self.compact = display.height < 200
        self.tiny = pack.is_tiny = display.width < TINY_WIDTH
        # The heights of the two fonts, and of the bars at the top and the bottom.
        self.line, self.large_line = (10, 14) if self.tiny else (14, 20)
        self.header = self.px(HEADER)
        self.footer = self.px(FOOTER)
        self.faces = bytearray(6)  # of whoever is in each seat, as `pen.names` has their names
        self.clip = array("H", (0, 0, self.width, self.height, self.width // 2))
        self.pen = Pen(self, pack)
        self.marks = no_marks(self.width, self.height)
        self.confirm_span = [0, 0]  # where the footer last had room to say what CONFIRM does
        #: Where the footer last had each intent's label: its left at twice the intent, and then its right.
        self.key_spans = array("h", bytes(4 * (HINT + 1)))
        self.jolted_by = 0  # how far the panel has slid the picture, while it shakes
        self._jolted: "Screen | None" = None
        keep_at_hand(self, ("px", "mark", "shows", "fill", "replay", "letter", "say", "say_nth"))

    def load_theme(self, language: str, game: str) -> None:
        """Load a game's words, art and palette, in a language. "" is the menus' own theme."""
        pack = self._pack
        pack.use(language, game)
        self.language = pack.language
        self.pen.fonts = pack.fonts
        self.pen.labels = [self._buttons.label(intent).encode() for intent in range(HINT + 1)]
        self.palette = pack.whole(ART, "palette")
        self._darker = bytearray(pack.whole(ART, "palette", 1))  # for each slot, the one that dims it
        self._display.set_palette(self.palette)
        self.mark_all()

    def mark(self, x: int, y: int, width: int, height: int) -> None:
        """Note that a part of the picture is out of date."""
        add_mark(self.marks, x, y, x + width, y + height)

    def mark_all(self) -> None:
        self.mark(0, 0, self.width, self.height)

    def is_marked(self) -> bool:
        return self.marks[END] > FIRST

    def flush(self, screen: "Screen") -> bool:
        """Draw and send what was marked. Tell whether there was any."""
        marked = self.is_marked()
        if self.jolted_by and screen is not self._jolted:  # a menu that opens during a shake stands still
            self.jolt(screen, 0)
        if marked:
            set_heap_locked(True)
            try:
                self._send_changes(screen)
            finally:
                set_heap_locked(False)
                self._display.finish()
        mirror = self._system.mirror
        if mirror and mirror.wanted >= 0:
            bottom = mirror.wanted + min(_MIRRORED_ROWS, self._rows)
            self._clip_to(0, mirror.wanted, self.width, min(bottom, self.height))
            screen.draw(self)
            mirror.painted(self.clip[3])
        return marked

    def jolt(self, screen: "Screen", pixels: int) -> None:
        """Have the panel slide a screen's picture, until it is jolted by 0. Nothing is drawn again."""
        self._jolted = screen if pixels else None  # or it would keep a whole game's code in memory
        self.jolted_by = pixels
        self._display.shift(pixels)

    def _send_changes(self, screen: "Screen") -> None:
        marks = self.marks
        for at in range(FIRST, marks[END], 4):
            left, top = marks[at], marks[at + 1]
            right, end = marks[at + 2], marks[at + 3]
            while top < end:
                bottom = end if end - top <= self._rows else top + self._rows
                self._clip_to(left, top, right, bottom)
                screen.draw(self)
                self._display.send(left, top, right - left, bottom - top, True)
                top = bottom
        marks[END] = FIRST

    def _clip_to(self, left: int, top: int, right: int, bottom: int) -> None:
        clip = self.clip
        clip[0] = left & -2  # the panel is sent whole pairs of pixels
        clip[1] = top
        clip[2] = right + 1 & -2
        clip[3] = bottom

    def shows(self, x: int, y: int, width: int, height: int) -> bool:
        """Tell whether any of a rectangle is being drawn. Skipping the rest is what makes a cursor quick."""
        clip = self.clip
        return y < clip[3] and y + height > clip[1] and x < clip[2] and x + width > clip[0]

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.fill_rect(x, y - self.clip[1], width, height, colour)  # of which only the clip is sent

    def clear(self, colour: int) -> None:
        clip = self.clip
        self.fill_rect(clip[0], 0, clip[2] - clip[0], clip[3] - clip[1], colour)

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Fill a rectangle with its corners cut."""
        fill, y = self.fill_rect, y - self.clip[1]
        fill(x, y + 1, width, height - 2, colour)
        if height > 0:
            fill(x + 1, y, width - 2, 1, colour)
            fill(x + 1, y + height - 1, width - 2, 1, colour)

    def frame(self, x: int, y: int, width: int, height: int, colour: int, thick: int = 2) -> None:
        """Draw the rim of a `box`."""
        fill, y = self.fill_rect, y - self.clip[1]
        fill(x + 1, y, width - 2, thick, colour)
        fill(x + 1, y + height - thick, width - 2, thick, colour)
        fill(x, y + 1, thick, height - 2, colour)
        fill(x + width - thick, y + 1, thick, height - 2, colour)

    def dim(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Darken what is drawn in a rectangle, but for `colour`: the ground that it fades into."""
        darker = self._darker
        own, darker[colour] = darker[colour], colour
        recolour(0, 0, self.pixels, self.clip, darker, x, y, x + width, y + height)
        darker[colour] = own

    def sprite(self, name: str, number: int, x: int, y: int, tint: int = 0) -> None:
        """Draw `name.number` from art.txt, centred on a point. Reads flash, so ask `shows` first."""
        pack = self._pack
        start = pack.open(ART, name, number)
        chunk = pack.chunk
        x -= chunk[0] >> 1
        y -= chunk[1] >> 1
        shape = chunk[0] | chunk[1] << 8 | chunk[2] << 16
        header = 3
        while done := draw_rows(0, 0, self.pixels, self.clip, chunk, header, x, y, shape, tint):
            header = 0
            start += done & 511
            y += done >> 9
            shape -= done >> 9 << 8
            pack.read(start)

    def letter(self, code: int, x: int, y: int, colour: int, style: int = 0) -> None:
        """Draw one ASCII character from its top left: much quicker than a phrase."""
        pen = self.pen
        pen.symbol[0] = code
        draw_text(0, 0, self.pixels, self.clip, pen.fonts[style], pen.symbol, 0, 1, x, y, colour)

    def say(self, key: "str | bytes", a: int = 0, b: int = 0, c: int = 0) -> Pen:
        """Pick up the phrase `key` from words.txt, with its values. Bytes stand for themselves."""
        return self.say_nth(key, 0, a, b, c)

    def say_nth(self, key: "str | bytes", number: int, a: int = 0, b: int = 0, c: int = 0) -> Pen:
        """Pick up the phrase `key.number`."""
        pen = self.pen
        pen.end = -1
        pen.key = key
        pen.number = number
        values = pen.values
        values[0] = a
        values[1] = b
        values[2] = c
        return pen

    def say_number(self, value: int, signed: bool = False) -> Pen:
        pen = self.pen
        pen.end = -1
        pen.key = None
        pen.number = signed
        pen.values[0] = value
        return pen

    def has_phrase(self, key: str, number: int) -> bool:
        return self._pack.find(WORDS, key, number) > 0

    def has_sprite(self, name: str, number: int) -> bool:
        return self._pack.find(ART, name, number) > 0
