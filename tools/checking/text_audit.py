"""Draws a screen whole, noting each piece of text, to find any that is clipped or overlaps."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from operator import itemgetter
from typing import Any

from PIL import Image, ImageChops

from ...engine import games
from ...firmware import items as layers
from ...firmware import raster
from ...firmware.style import LARGE
from ...sim.framebuf import GS4_HMSB, FrameBuffer
from ..assets.fonts import Alphabet
from ..assets.phrases import compile_phrases, read_languages
from ..compiling import tree
from ..gallery.pilot import Pilot

_THIN = 2  # rims, rules and strike-throughs may cross text


@dataclass
class Text:
    words: str
    left: int
    top: int
    right: int
    bottom: int

    def meets(self, left: int, top: int, right: int, bottom: int) -> bool:
        return left < self.right and self.left < right and top < self.bottom and self.top < bottom

    def is_within(self, left: int, top: int, right: int, bottom: int) -> bool:
        return left <= self.left and self.right <= right and top <= self.top and self.bottom <= bottom


@cache
def _characters(code: str) -> list[str]:
    firmware = tree.source_folder("firmware")
    language = read_languages(firmware, games.GAMES)[code]
    alphabet = Alphabet(firmware / "fonts")
    for game in language.sections:
        compile_phrases(language, game, alphabet)
    return alphabet.characters


def decode(codes: bytes, language: str) -> str:
    characters = _characters(language)
    return "".join(characters[code - 32] if code >= 32 else "\n" for code in codes).replace("\xa0", " ")


def _items_of(layer: list[bytearray]) -> Iterator[tuple[int, int, int, int, int, bytes, bool]]:
    """Yield each item's kind, rectangle and data, and whether the next has more of its line of text."""
    for cell in layer:
        places = struct.iter_unpack("<5H6s", cell[2 * layers.FIRST_ITEM :])
        items = list(takewhile(itemgetter(0), places))
        for (kind, left, top, right, bottom, data), following in zip(items, [*items[1:], [0]], strict=False):
            goes_on = following[0] & (15 | layers.OPENS_LINE) == layers.TEXT
            yield kind, left - layers.BIAS, top - layers.BIAS, right - left, bottom - top, data, goes_on


class Audit:
    def __init__(self, canvas: Any, screen: Any, language: str) -> None:
        self.canvas = canvas
        self.language = language
        self.texts: list[Text] = []  # each line or letter that is still in view
        self.phrases: list[str] = []  # each phrase drawn, whole
        self.faults: list[str] = []
        self.is_stale = False  # the panel shows something else: a change was not marked
        # Things in motion may pass over text.
        self._moving = bool(screen.script)
        pen = canvas.pen
        hooks = [(pen, "draw"), (pen, "wrap"), (canvas, "fill_rect"), (canvas, "letter"), (canvas, "replay")]
        self._real = {name: getattr(owner, name) for owner, name in hooks}
        for owner, name in hooks:
            setattr(owner, name, getattr(self, "_" + name))
        below = getattr(screen, "below", None)
        if below:
            below.draw = lambda canvas: self._draw_below(below)
        try:
            canvas.clip[0], canvas.clip[1], canvas.clip[2], canvas.clip[3] = 0, 0, canvas.width, canvas.height
            screen.draw(canvas)
        finally:
            for owner, name in hooks + [(below, "draw")] * bool(below):
                delattr(owner, name)
            canvas.fill_rect = self._real["fill_rect"]

    def _draw_below(self, below: Any) -> None:
        """A card covers what it will of the screen under it, which is audited when it is on top."""
        type(below).draw(below, self.canvas)
        self.texts.clear()
        self.faults.clear()

    def _replay(self, layer: list[bytearray], sprites: dict[int, bytes]) -> None:
        """Draw a layer as the calls that it was painted with, so that they too are audited."""
        canvas = self.canvas
        for kind, x, y, width, height, data, line_goes_on in _items_of(layer):
            colour, count = kind >> 4 & 15, kind >> layers.COUNT_SHIFT & 7
            if kind & 15 == layers.FILL:
                canvas.fill(x, y, width, height, colour)
            elif kind & 15 == layers.BOX:
                canvas.box(x, y, width, height, colour)
            elif kind & 15 == layers.FRAME:
                canvas.frame(x, y, width, height, colour, count)
            elif kind & 15 == layers.SPRITE:
                sprite = sprites[int.from_bytes(data[:4], "little")]
                shape = int.from_bytes(sprite[:3], "little")
                raster.draw_rows(0, 0, canvas.pixels, canvas.clip, sprite, 3, x, y, shape, colour)
            else:
                if kind & layers.OPENS_LINE:
                    opening, left, line = kind, x, b""
                line += data[:count]
                if not line_goes_on:
                    self._replay_line(opening, line, left, y, colour)

    def _replay_line(self, kind: int, line: bytes, x: int, y: int, colour: int) -> None:
        canvas = self.canvas
        font = canvas.pen.fonts[bool(kind & layers.IS_LARGE)]
        raster.draw_text(0, 0, canvas.pixels, canvas.clip, font, line, 0, len(line), x, y, colour)
        words = decode(line, self.language)
        if kind & layers.OPENS_PHRASE:
            self.phrases.append(words)
        elif kind & layers.CARRIES_ON:
            self.phrases[-1] += " " + words
        if kind & layers.IS_TOO_WIDE:
            self.faults.append(f"{words!r} is wider than its room")
        self._note(line, font, x, y)

    def _draw(
        self, start: int, end: int, width: int, x: int, y: int, room: int, colour: int, style: int
    ) -> int:
        pen = self.canvas.pen
        right: int = self._real["draw"](start, end, width, x, y, room, colour, style)
        phrase = decode(pen.line[: pen.compose()], self.language)
        if start == 0 or self.phrases[-1:] != [phrase]:
            self.phrases.append(phrase)
        if width > room:
            self.faults.append(f"{self.phrases[-1]!r} is {width} pixels wide, and has {room}")
        self._note(pen.line[start:end], pen.fonts[style & LARGE], right - width, y)
        return right

    def _wrap(self, x: int, y: int, room: int, height: int, colour: int, style: int = 0) -> None:
        self._real["wrap"](x, y, room, height, colour, style)
        needed = self.canvas.pen.height(room)
        if needed > height:
            self.faults.append(f"{self.phrases[-1]!r} is {needed} pixels high, and has {height}")

    def _letter(self, code: int, x: int, y: int, colour: int, style: int = 0) -> None:
        self._real["letter"](code, x, y, colour, style)
        self._note(bytes((code,)), self.canvas.pen.fonts[style], x, y)

    def _fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._real["fill_rect"](x, y, width, height, colour)
        if min(width, height) > _THIN:
            met = [text for text in self.texts if text.meets(x, y, x + width, y + height)]
            for text in met:
                self.texts.remove(text)
                # One pixel of slack, as a box is two fills.
                if not self._moving and not text.is_within(x - 1, y - 1, x + width + 1, y + height + 1):
                    self.faults.append(f"{text.words!r} is partly covered, at {x}, {y}")

    def _note(self, codes: bytes, font: bytes, x: int, y: int) -> None:
        glyphs = [(code - 32) * 4 for code in codes]
        rows = [(font[at + 2], (font[at + 4] - font[at]) & 0xFF) for at in glyphs]
        rows = [(top, top + count) for top, count in rows if count]
        if not rows:
            return
        right = x + (raster.fit_text(font, codes, 0, len(codes), 9999) >> 8)
        box = (x, y + min(top for top, _ in rows), right, y + max(bottom for _, bottom in rows))
        text = Text(decode(codes, self.language), *box)
        if not self._moving:
            if not text.is_within(0, 0, self.canvas.width, self.canvas.height):
                self.faults.append(f"{text.words!r} runs off the panel")
            for other in self.texts:
                if other.meets(*box):
                    self.faults.append(f"{text.words!r} overlaps {other.words!r}")
        self.texts.append(text)


def audit_of(pilot: Pilot) -> Audit:
    """Draw the top screen anew, on a frame of its own."""
    canvas, display = pilot.console.canvas, pilot.console.display
    for screen in pilot.console.screens:
        screen.catch_up()
    size = (canvas.width, canvas.height)
    pixels = bytearray((canvas.width * canvas.height + 2) // 4 * 2)
    own = (canvas.pixels, canvas.fill_rect)
    canvas.pixels, canvas.fill_rect = pixels, FrameBuffer(pixels, *size, GS4_HMSB).fill_rect
    try:
        audit = Audit(canvas, pilot.screen, pilot.console.pack.language)
    finally:
        canvas.pixels, canvas.fill_rect = own
    drawn = Image.frombytes("P", size, bytes(pixels), "raw", "P;4")
    drawn.putpalette(display.palette)
    shown = pilot.image().rotate(180 * pilot.console.setting("flipped"))
    if pilot.console.shown() is not pilot.screen:  # the guard's sign lies over the footer
        above = (0, 0, canvas.width, canvas.height - canvas.footer)
        drawn, shown = drawn.crop(above), shown.crop(above)
    difference = ImageChops.difference(drawn.convert("RGB"), shown)
    # The panel keeps five bits of a colour.
    audit.is_stale = bool(difference.point(lambda level: level & ~7).getbbox())
    return audit
