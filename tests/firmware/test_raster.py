"""The tuned pixel loops, against plain pasting with Pillow."""

import random
from array import array
from itertools import product
from types import SimpleNamespace

import pytest
from PIL import Image

from shortfuse.firmware import marks, raster
from shortfuse.firmware.canvas import Canvas
from shortfuse.firmware.pack import CHUNK
from shortfuse.tools.assets import art
from shortfuse.tools.errors import UserError

WIDTH, HEIGHT, GROUND, TINTED = 240, 120, 14, 9


def random_sprite(rng):
    width, height = rng.randint(1, 200), rng.randint(1, 90)
    colours = [art.CLEAR, art.TINT, *rng.sample(range(16), 14)]
    rows = []
    for _ in range(height):
        runs = (bytes([rng.choice(colours)]) * rng.choice((1, 1, 2, 5, 17, 40)) for _ in range(width))
        rows.append(rows[-1] if rows and rng.random() < 0.3 else b"".join(runs)[:width])
    return Image.frombytes("L", (width, height), b"".join(rows))


def draw(encoded, clip, x, y):
    chunk = bytearray(CHUNK)

    def read(start):
        chunk[:] = encoded[start : start + CHUNK].ljust(CHUNK, b"\xaa")
        return start

    pack = SimpleNamespace(chunk=chunk, read=read, open=lambda *_: read(0))
    pixels = bytearray([GROUND * 17]) * (WIDTH * HEIGHT // 2)
    canvas = SimpleNamespace(_pack=pack, pixels=pixels, clip=array("H", (*clip, WIDTH // 2)))
    Canvas.sprite(canvas, "", 0, x, y, TINTED)
    return Image.frombytes("P", (WIDTH, HEIGHT), bytes(pixels), "raw", "P;4").tobytes()


@pytest.mark.parametrize("seed", range(60))
def test_a_sprite_is_drawn_pixel_for_pixel_and_only_within_the_clip(seed):
    rng = random.Random(seed)
    sprite = random_sprite(rng)
    left, top = rng.randrange(WIDTH // 2) * (seed % 3 > 0), rng.randrange(120)
    clip = (left, top, rng.randint(left + 1, WIDTH) if seed % 3 else WIDTH, top + rng.randint(1, HEIGHT))
    x, y = rng.randrange(-10, 250), top + rng.randrange(-20, 80)

    whole = Image.new("L", (WIDTH, 240), GROUND)
    tinted = sprite.point(lambda colour: TINTED if colour == art.TINT else colour)
    mask = sprite.point(lambda colour: 255 * (colour != art.CLEAR))
    whole.paste(tinted, (x - sprite.width // 2, y - sprite.height // 2), mask)
    expected = Image.new("L", (WIDTH, HEIGHT), GROUND)
    expected.paste(whole.crop(clip), (left, 0))
    assert draw(art._encode("random", sprite), clip, x, y) == expected.tobytes()


@pytest.mark.parametrize(
    ("row", "cause"), [(bytes(range(15)), "has 15 colours"), (b"\0\1" * 127 + b"\0", "at every pixel")]
)
def test_a_sprite_that_cannot_be_packed_is_refused_by_name(row, cause):
    with pytest.raises(UserError, match=f"rainbow.*{cause}"):
        art._encode("rainbow", Image.frombytes("L", (len(row), 1), row))


@pytest.mark.parametrize(
    ("right", "expected"), [(50, [10, 0, 50, 30]), (60, [10, 0, 50, 20, 10, 20, 60, 30])]
)
def test_a_mark_joins_the_one_above_only_if_that_sends_nothing_more(right, expected):
    boxes = marks.no_marks(WIDTH, HEIGHT)
    marks.add_mark(boxes, 10, 0, 50, 20)
    marks.add_mark(boxes, 10, 20, right, 30)
    assert list(boxes[marks.FIRST : boxes[marks.END]]) == expected


def test_marks_cover_all_that_was_marked_on_the_panel_however_many_there_are():
    rng, boxes, wanted = random.Random(0), marks.no_marks(WIDTH, HEIGHT), set()
    corners = product((-3, WIDTH - 3, WIDTH), (-3, HEIGHT - 3, HEIGHT))
    for x, y in [*corners, *((rng.randrange(WIDTH), rng.randrange(HEIGHT)) for _ in range(20))]:
        marks.add_mark(boxes, x, y, x + 6, y + 6)
        wanted |= set(product(range(max(x, 0), min(x + 6, WIDTH)), range(max(y, 0), min(y + 6, HEIGHT))))
    places = [boxes[at : at + 4] for at in range(marks.FIRST, boxes[marks.END], 4)]
    covered = [
        pixel for x, y, right, bottom in places for pixel in product(range(x, right), range(y, bottom))
    ]
    assert wanted <= set(covered) <= set(product(range(WIDTH), range(HEIGHT)))
    assert len(covered) == len(set(covered))


@pytest.mark.parametrize("width", [240, 162])
def test_a_letter_is_drawn_pixel_for_pixel_at_any_place_in_a_word_of_the_frame(width):
    rows = bytes((0b10000001, 0b01011010, 0b11111111))
    font = bytes((8, 0, 0, 9, 8 + len(rows), 0, 0, 0)) + rows
    for x, y in product((*range(-3, 6), *range(width - 9, width)), range(2)):
        pixels, clip = bytearray([GROUND * 17]) * (width * 2), array("H", (0, 0, width, 4, width // 2))
        raster.draw_text(0, 0, pixels, clip, font, b" ", 0, 1, x, y, TINTED)
        expected = Image.new("L", (width, 4), GROUND)
        expected.paste(TINTED, (x, y), Image.frombytes("1", (8, len(rows)), rows, "raw", "1;R"))
        assert Image.frombytes("P", (width, 4), bytes(pixels), "raw", "P;4").tobytes() == expected.tobytes()
