"""Draws the sprites of an art.txt. docs/adding-a-game.md lists the commands."""

import hashlib
import json
import math
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain, groupby
from pathlib import Path

import PIL
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from ...firmware.pack import CHUNK
from ...firmware.raster import MORE_ROWS, SAME_ROW
from ..errors import UserError
from ..files.cache import cached_bytes
from ..files.typed_text import read_typed
from .pictures import fit_to_palette, read_picture
from .sources import pictures_beside

CLEAR, TINT = 16, 17
TINY_SCALE = 2 / 3  # of the art for 160x128
_FINE = 5  # shapes are drawn this many times larger; a pixel takes the commonest colour of its square
_LETTER_HEIGHT, _LETTER_PITCH = 18, 13
_FARTHEST = 30_000  # from the sprite, in fine pixels: Pillow's time grows with the distance
_MOST_TIPS = 200
_LARGEST_PICTURE = 512  # as it is drawn
_DEEPEST = 30  # shapes within shapes
_MOST_STEPS = 200_000  # commands and filled areas in one sprite
_RGB = re.compile("[0-9A-Fa-f]{6}")
_SPRITE_NAME = re.compile(r"[!-~]{1,80}")
_USAGE = {
    "colour": "a slot from 0 to 15, a name, and RRGGBB",
    "shape": "a name",
    "sprite": "a name, and a width and a height from 1 to 255",
    "sprites": "a new name, an old one, a scale, and perhaps a width and a height from 1 to 255",
    "tiny": "a scale, below a `sprite` or a `sprites` line",
}

Command = tuple[str, list[str]]  # where it stands, and its words


@dataclass
class Art:
    palette: bytes
    sprites: dict[str, bytes]


@dataclass
class _Sprite:
    where: str
    width: int
    height: int
    commands: list[Command]
    scale: float = 1
    origin: complex = 0j  # where the commands' 0, 0 lies
    tiny_scale: float = TINY_SCALE

    def scaled(self, scale: float, size: Sequence[int] = ()) -> "_Sprite":
        """Return the same drawing at another scale, about the same middle."""
        width, height = size or (math.ceil(round(side * scale, 1)) or 1 for side in (self.width, self.height))
        if max(width, height) > 255:
            raise UserError(f"{self.where}: that makes a sprite of over 255 pixels")
        origin = complex(width, height) / 2 + (self.origin - complex(self.width, self.height) / 2) * scale
        return replace(self, width=width, height=height, scale=self.scale * scale, origin=origin)


@dataclass
class _Copies:
    """A `sprites` line. It is obeyed last, so its originals may be in any file."""

    where: str
    new: str
    old: str
    scale: float
    size: list[int]
    tiny_scale: float = TINY_SCALE

    def made_from(self, sprites: dict[str, _Sprite]) -> dict[str, _Sprite]:
        family = re.compile(rf"{re.escape(self.old)}(\.[0-9]+)?")
        copies = {
            self.new + (found[1] or ""): replace(sprite, where=self.where, tiny_scale=self.tiny_scale)
            for name, sprite in sprites.items()
            if (found := family.fullmatch(name))
        }
        if not copies:
            raise UserError(f"{self.where}: there is no sprite '{self.old}'")
        return {name: sprite.scaled(self.scale, self.size) for name, sprite in copies.items()}


@dataclass
class _Sheet:
    colours: dict[str, int] = field(default_factory=lambda: {"clear": CLEAR, "tint": TINT})
    palette: bytearray = field(default_factory=lambda: bytearray(48))
    shapes: dict[str, list[Command]] = field(default_factory=dict)
    sprites: dict[str, _Sprite] = field(default_factory=dict)
    copies: list[_Copies] = field(default_factory=list)
    middles: dict[str, complex] = field(default_factory=dict)  # of the shapes that are sprites

    def read(self, path: Path) -> None:
        commands: list[Command] | None = None
        latest: _Sprite | _Copies | None = None
        for number, line in enumerate(read_typed(path).split("\n"), 1):
            where = f"{path}, line {number}"
            try:
                match shlex.split(line, comments=True):
                    case []:
                        pass
                    case ["colour", slot, name, rgb] if _is_between(slot, 0, 15) and _RGB.fullmatch(rgb):
                        self.colours[name] = int(slot)
                        self.palette[3 * int(slot) : 3 * int(slot) + 3] = bytes.fromhex(rgb)
                    case ["shape", name]:
                        commands = self.shapes[name] = []
                        latest = None
                        self.middles.pop(name, None)
                    case ["sprite" | "sprites", name, *_] if not _SPRITE_NAME.fullmatch(name):
                        raise ValueError("a sprite's name is up to 80 characters of ASCII")
                    case ["sprite", name, width, height] if _is_between(width, 1, 255) and _is_between(
                        height, 1, 255
                    ):
                        commands = []
                        latest = self.sprites[name] = _Sprite(where, int(width), int(height), commands)
                        if self.shapes.setdefault(name, commands) is commands:
                            self.middles[name] = complex(int(width), int(height)) / 2
                    case ["sprites", new, old, scale, *size] if _is_scale(scale) and _is_size(size):
                        commands, latest = None, _Copies(where, new, old, float(scale), list(map(int, size)))
                        self.copies.append(latest)
                    case ["tiny", scale] if latest and _is_scale(scale):
                        latest.tiny_scale = float(scale)
                    case [word, *_] if word in _USAGE:
                        raise ValueError(f"these are not the values that `{word}` takes: {_USAGE[word]}")
                    case [word, *_] if commands is None:
                        raise ValueError(f"`{word}` needs a `sprite` or a `shape` line above it")
                    case ["picture", name, *place] if commands is not None:
                        commands.append((where, ["picture", str(path.parent / name), *place]))
                    case words if commands is not None:
                        commands.append((where, words))
            except ValueError as error:
                raise UserError(f"{where}: {error}") from None


def _is_between(word: str, least: int, most: int) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10 and least <= int(word) <= most


def _is_scale(word: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{0,2}\.?[0-9]+", word)) and 0 < float(word) < 100


def _is_size(words: Sequence[str]) -> bool:
    return len(words) in (0, 2) and all(_is_between(word, 1, 255) for word in words)


def compile_art(console: Sequence[Path], game: Sequence[Path] = (), is_tiny: bool = False) -> Art:
    """Compile the console's art, or a game's, which may use the console's colours and shapes."""
    texts = [[read_typed(path) for path in paths] for paths in (console, game)]
    pictures = sorted({found for path in (*console, *game) for found in pictures_beside(path)})
    key = repr([texts, [(path, path.read_bytes()) for path in pictures], is_tiny]).encode() + _method()
    palette, sprites = json.loads(cached_bytes("art", key, lambda: _compile(console, game, is_tiny)))
    return Art(bytes.fromhex(palette), {name: bytes.fromhex(sprite) for name, sprite in sprites.items()})


@cache
def _method() -> bytes:
    """Return a digest of all that a sprite's bytes depend on, apart from its drawing."""
    sources = [path.read_bytes() for path in (Path(__file__), Path(__file__).with_name("pictures.py"))]
    return hashlib.sha256(repr([sources, PIL.__version__, CHUNK, MORE_ROWS, SAME_ROW]).encode()).digest()


def _compile(console: Sequence[Path], game: Sequence[Path], is_tiny: bool) -> bytes:
    sheet = _Sheet()
    for path in console:
        sheet.read(path)
    if game:
        sheet.sprites, sheet.copies = {}, []
    for path in game:
        sheet.read(path)
    if game and "cover" not in sheet.sprites:
        raise UserError(f"{game[0]}: a game needs a sprite `cover`, as in `sprite cover 120 84`")
    if game and "rival.0" in sheet.sprites:
        sheet.copies += _rivals_faces(sheet)
    for copies in sheet.copies:
        sheet.sprites = copies.made_from(sheet.sprites) | sheet.sprites  # one drawn by hand is kept
    if is_tiny:
        sheet.sprites = {name: sprite.scaled(sprite.tiny_scale) for name, sprite in sheet.sprites.items()}
    sprites = {name: _compile_sprite(sheet, name, sprite).hex() for name, sprite in sheet.sprites.items()}
    return json.dumps([sheet.palette.hex(), sprites]).encode()


def _compile_sprite(sheet: _Sheet, name: str, sprite: _Sprite) -> bytes:
    """Draw a sprite, unless it has been drawn before from the same commands and shapes."""

    def draw() -> bytes:
        return _encode(f"{sprite.where}: the sprite {name}", _render(sheet, sprite))

    commands = [words for _, words in sprite.commands]
    shapes: dict[str, object] = {}
    for words in commands:  # which grows by the commands of each shape that is met
        if words[0] == "picture":
            return draw()
        used = [f"letter-{letter}" for letter in words[-1]] if words[0] == "text" else words[1:2]
        for shape in used:
            if shape in sheet.shapes and shape not in shapes:
                shapes[shape] = len(commands), sheet.middles.get(shape)
                commands += [words for _, words in sheet.shapes[shape]]
    key = [sprite.width, sprite.height, sprite.scale, sprite.origin, commands, shapes, sheet.colours]
    return cached_bytes("sprites", repr(key).encode() + _method(), draw)


def _rivals_faces(sheet: _Sheet) -> Iterator[_Copies]:
    """Yield what makes each size of face that firmware/screens/widgets/portraits.py draws."""
    where = sheet.sprites["rival.0"].where
    yield _Copies(where, "face", "rival", 0.66, [30, 34])
    for name in ("face", "mood", "calm"):
        if name == "face" or any(each.rpartition(".")[0] == name for each in sheet.sprites):
            yield _Copies(where, f"small-{name}", name, 0.64, [22, 20])


def _render(sheet: _Sheet, sprite: _Sprite) -> Image.Image:
    width, height, commands = sprite.width, sprite.height, sprite.commands
    fine = Image.new("L", (width * _FINE, height * _FINE), CLEAR)
    brush = _Brush(sheet, fine, iter(range(_MOST_STEPS)), 0, sprite.origin * _FINE, sprite.scale * _FINE)
    replace(brush, thinnest=_FINE * (sprite.scale < 1)).paint(commands)
    image = _commonest(fine)
    for _, words in commands:
        if words[0] == "outline":
            drawn = image.point(lambda colour: 0 if colour == CLEAR else 255)
            grown = drawn.filter(ImageFilter.MaxFilter(3))
            image.paste(sheet.colours[words[1]], mask=ImageChops.subtract(grown, drawn))
    return image


def _commonest(fine: Image.Image) -> Image.Image:
    """Return the commonest colour of each square. Pillow's ModeFilter would take many times as long."""
    image = Image.new("L", (fine.width // _FINE, fine.height // _FINE))
    most = image.copy()
    for colour in (colour for colour, count in enumerate(fine.histogram()) if count):
        share = fine.point([0] * colour + [255] + [0] * (255 - colour)).reduce(_FINE)
        image.paste(colour, mask=ImageChops.subtract(share, most).point([0] + [255] * 255))
        most = ImageChops.lighter(most, share)
    return image


def _encode(subject: str, image: Image.Image) -> bytes:
    """Return a sprite as firmware/raster.py describes it."""
    pixels = image.tobytes()
    spare = [colour for colour in range(16) if colour not in pixels]
    if len(spare) < 2:
        raise UserError(f"{subject} has {16 - len(spare)} colours, and 14 is the most")
    stand_ins = {CLEAR: spare[0], TINT: spare[1]}
    chunks = [bytearray((*image.size, spare[1] << 4 | spare[0]))]
    above = b""
    for start in range(0, len(pixels), image.width):
        runs = _runs(pixels[start : start + image.width].rstrip(bytes([CLEAR])) or bytes([CLEAR]), stand_ins)
        if len(runs) >= MORE_ROWS:
            raise UserError(f"{subject} changes colour at every pixel of a row, which is too often")
        whole = bytes([len(runs)]) + runs
        row = bytes([SAME_ROW]) if runs == above else whole
        if len(chunks[-1]) + len(row) < CHUNK:
            chunks[-1] += row
        else:
            chunks.append(bytearray(whole))
        above = runs
    return bytes([MORE_ROWS]).join(chunks)


def _runs(row: bytes, stand_ins: dict[int, int]) -> bytes:
    return bytes(
        stand_ins.get(colour, colour) << 4 | min(left, 16) - 1
        for colour, run in groupby(row)
        for left in range(len(list(run)), 0, -16)
    )


@dataclass(frozen=True)
class _Brush:
    """Points are complex numbers, so that one factor both scales and turns them."""

    sheet: _Sheet
    image: Image.Image
    steps_left: Iterator[int]
    depth: int = 0
    origin: complex = 0j
    factor: complex = _FINE
    tint: int = TINT
    weight: float = 1
    thinnest: float = 0  # in fine pixels: a stroke that is drawn smaller than it was meant must not vanish

    def paint(self, commands: list[Command]) -> None:
        for where, words in commands:
            if self.depth > _DEEPEST:
                raise UserError(f"{where}: a shape uses itself")
            if next(self.steps_left, None) is None:
                raise UserError(f"{where}: one sprite can take {_MOST_STEPS:,} steps of drawing")
            try:
                self._obey(words)
            except KeyError as error:
                raise UserError(f"{where}: there is no colour or shape {error}") from None
            except OSError as error:
                raise UserError(f"{where}: cannot read {words[1]}: {error.strerror or error}") from None
            except (ValueError, TypeError, IndexError, ArithmeticError):
                raise UserError(f"{where}: cannot draw `{' '.join(words)[:80]}`") from None

    def _obey(self, words: list[str]) -> None:
        match words:
            case ["outline", colour]:
                self._colour(colour)  # drawn last, on whole pixels
            case ["use" | "place" as word, name, x, y, *rest]:
                scale, degrees, tint = [*rest, *("1", "0", "tint")[len(rest) :]]
                brush = self._moved(float(x), float(y), float(scale), float(degrees), tint)
                middle = self.sheet.middles.get(name, 0j) if word == "place" else 0j
                replace(brush, origin=brush.origin - middle * brush.factor).paint(self.sheet.shapes[name])
            case ["picture", path, x, y, *size]:
                self._paste(read_picture(Path(path)), complex(float(x), float(y)), *map(float, size))
            case ["text", colour, x, y, height, weight, text]:
                scale_by = float(height) / _LETTER_HEIGHT
                for index, letter in enumerate(text):
                    left = float(x) + (index - len(text) / 2) * (_LETTER_PITCH + 1) * scale_by
                    if letter != " ":
                        brush = self._moved(left, float(y) - float(height) / 2, scale_by, 0, colour)
                        replace(brush, weight=float(weight)).paint(self.sheet.shapes[f"letter-{letter}"])
            case ["box", colour, *numbers]:
                self._fill(colour, _rounded_box(*map(float, numbers)))
            case ["oval", colour, *numbers]:
                self._fill(colour, _oval(*map(float, numbers)))
            case ["star", colour, *numbers]:
                self._fill(colour, _star(*map(float, numbers)))
            case ["poly", colour, *numbers]:
                self._fill(colour, _points(numbers))
            case ["line", colour, width, *numbers]:
                self._stroke(colour, float(width), _points(numbers))
            case ["curve", colour, width, *numbers]:
                self._stroke(colour, float(width), list(_spline(_points(numbers))))
            case _:
                raise ValueError

    def _moved(self, x: float, y: float, scale: float, degrees: float, tint: str) -> "_Brush":
        turn = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
        origin = self.origin + complex(x, y) * self.factor
        factor = self.factor * scale * turn
        return replace(self, depth=self.depth + 1, origin=origin, factor=factor, tint=self._colour(tint))

    def _colour(self, name: str) -> int:
        return self.tint if name == "tint" else self.sheet.colours[name]

    def _fill(self, colour: str, points: Sequence[complex]) -> None:
        placed = (self.origin + point * self.factor for point in points)
        # Rounded, so that the last bit of a sine cannot move a pixel on another machine.
        corners = [(round(p.real - 0.499), round(p.imag - 0.499)) for p in placed]
        next(self.steps_left, None)
        if max(map(abs, chain.from_iterable(corners)), default=0) > _FARTHEST:
            raise ValueError
        ImageDraw.Draw(self.image).polygon(corners, fill=self._colour(colour))

    def _paste(self, picture: Image.Image, corner: complex, *size: float) -> None:
        width, height = size or picture.size
        scale = abs(self.factor) / _FINE
        across, down = (max(1, round(side * scale)) for side in (width, height))
        if min(width, height) <= 0 or max(across, down) > _LARGEST_PICTURE:
            raise ValueError
        resized = picture.resize((across, down), Image.Resampling.BOX)
        slots = fit_to_palette(resized, bytes(self.sheet.palette), CLEAR)
        # Pillow wants the way back, from a fine pixel to the picture's.
        step = scale / self.factor
        start = -(self.origin + corner * self.factor) * step
        back = (step.real, -step.imag, start.real, step.imag, step.real, start.imag)
        placed = slots.transform(self.image.size, Image.Transform.AFFINE, back, fillcolor=CLEAR)
        self.image.paste(placed, mask=placed.point(lambda colour: 0 if colour == CLEAR else 255))

    def _stroke(self, colour: str, width: float, points: Sequence[complex]) -> None:
        radius = width * self.weight / 2
        if self.thinnest:
            radius = max(radius, self.thinnest / abs(self.factor) / 2)
        for start, end in zip(points, [*points[1:], points[-1]], strict=True):
            self._fill(colour, _oval(start.real, start.imag, radius))
            if start != end:
                side = (end - start) / abs(end - start) * radius * 1j
                self._fill(colour, [start + side, end + side, end - side, start - side])


def _points(numbers: Sequence[str]) -> list[complex]:
    return [complex(float(x), float(y)) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def _around(turns: float) -> complex:
    return complex(math.cos(turns * math.tau), math.sin(turns * math.tau))


_CIRCLE = [_around(step / 40) for step in range(40)]


def _oval(x: float, y: float, across: float, down: float | None = None) -> list[complex]:
    return [complex(x + point.real * across, y + point.imag * (down or across)) for point in _CIRCLE]


def _star(x: float, y: float, outer: float, inner: float, tips: float) -> list[complex]:
    if tips > _MOST_TIPS:
        raise ValueError
    corners = range(2 * int(tips))
    return [complex(x, y) + _around(n / (2 * tips) - 0.25) * (inner if n % 2 else outer) for n in corners]


def _rounded_box(x: float, y: float, width: float, height: float, radius: float = 0) -> list[complex]:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    centres = (complex(right, bottom), complex(left, bottom), complex(left, top), complex(right, top))
    return [
        centre + radius * _around((n + step / 8) / 4) for n, centre in enumerate(centres) for step in range(9)
    ]


def _spline(points: Sequence[complex]) -> Iterator[complex]:
    """Yield a Catmull-Rom curve through the points; a closed one if the last is the first."""
    closed = points[0] == points[-1]
    padded = [points[-2 if closed else 0], *points, points[1 if closed else -1]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for t in (step / 8 for step in range(8)):
            yield b + ((c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * (b - c) + d - a) * t**3) / 2
    yield points[-1]
