"""Sprites from pictures and from other sprites, and their sizes for the smallest panel."""

from array import array

import pytest
from PIL import Image

from shortfuse.firmware.raster import draw_rows
from shortfuse.tools.assets.art import compile_art
from shortfuse.tools.errors import UserError

COLOURS = "colour 0 ink 000000|colour 1 paper ffffff|colour 2 red e03428|colour 3 blue 2040ff|"


@pytest.fixture
def drawn(tmp_path):
    """Return a function that compiles lines of art, and gives each sprite as rows, with `.` for clear."""

    def drawn(lines, is_tiny=False):
        (tmp_path / "art.txt").write_text((COLOURS + lines).replace("|", "\n"), "utf-8")
        sprites = compile_art([tmp_path / "art.txt"], is_tiny=is_tiny).sprites
        return {name: rows_of(sprite) for name, sprite in sprites.items()}

    return drawn


def rows_of(sprite):
    width, height = sprite[:2]
    pixels, clip = bytearray(b"\xff" * 32 * height), array("H", (0, 0, 64, height, 32))
    draw_rows(0, 0, pixels, clip, sprite, 3, 0, 0, int.from_bytes(sprite[:3], "little"), 9)
    return [pixels[32 * row :].hex()[:width].replace("f", ".") for row in range(height)]


def save_flag(path, scale=1, mode="RGBA"):
    pixels = [(250, 20, 30, 255), (240, 240, 250, 255), (0, 0, 0, 0), (10, 60, 230, 255)]
    image = Image.frombytes("RGBA", (2, 2), bytes(value for pixel in pixels for value in pixel))
    image.resize((2 * scale, 2 * scale), Image.Resampling.NEAREST).convert(mode).save(path)


@pytest.mark.parametrize(("scale", "size", "mode"), [(1, "", "RGBA"), (100, "2 2", "RGBA"), (1, "", "P")])
def test_a_picture_is_fitted_to_the_palette_and_keeps_its_holes(drawn, tmp_path, scale, size, mode):
    save_flag(tmp_path / "my flag.png", scale, mode)
    assert drawn(f"sprite a 3 2|picture 'my flag.png' 1 0 {size}")["a"] == [".21", "..3"]


def test_a_picture_turns_and_grows_with_its_shape(drawn, tmp_path):
    save_flag(tmp_path / "flag.png")
    rows = drawn("shape flag|picture flag.png -1 -1|sprite a 4 4|use flag 2 2 2 90")["a"]
    assert rows == ["..22", "..22", "3311", "3311"]


def test_a_changed_picture_or_shape_is_drawn_again(drawn, tmp_path):
    for colour, slot in (("white", "1"), ("blue", "3")):
        Image.new("RGB", (1, 1), colour).save(tmp_path / "dot.png")
        assert drawn("sprite a 1 1|picture dot.png 0 0")["a"] == [slot]
    for colour, slot in (("red", "2"), ("blue", "3")):
        lines = f"shape dot|box {colour} 0 0 1 1|shape outer|use dot 0 0|sprite a 1 1|use outer 0 0"
        assert drawn(lines)["a"] == [slot]


def test_a_picture_of_many_colours_keeps_to_those_that_a_sprite_may_have(tmp_path):
    greys = [17 * slot for slot in range(16)]
    Image.frombytes("L", (16, 1), bytes(greys)).save(tmp_path / "greys.png")
    lines = [f"colour {slot} c{slot} {bytes([grey] * 3).hex()}" for slot, grey in enumerate(greys)]
    (tmp_path / "art.txt").write_text("\n".join([*lines, "sprite a 16 1", "picture greys.png 0 0"]))
    assert len(set(rows_of(compile_art([tmp_path / "art.txt"]).sprites["a"])[0])) == 14


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("sprite a 4 4|picture lost.png 0 0", "line 6: cannot read .*lost.png: No such file"),
        ("sprite a 4 4|picture art.txt 0 0", "line 6: .* it is not a PNG"),
        ("sprite a 4 4|picture vast.png 0 0", "line 6: .* over 4096 pixels"),
        ("sprite a 4 4|picture flag.png 0 0 9999 2", "line 6: cannot draw"),
        ("sprites b a 0.5", "line 5: there is no sprite 'a'"),
        ("sprite a 200 4|sprites b a 2", "line 6: .* over 255 pixels"),
        ("sprite a 4 4|sprites b a big", "line 6: .* a new name, an old one, a scale"),
        ("tiny 1", "line 5: .* below a `sprite`"),
    ],
)
def test_a_fault_is_named(drawn, tmp_path, lines, complaint):
    save_flag(tmp_path / "flag.png")
    Image.new("1", (5000, 1)).save(tmp_path / "vast.png")
    with pytest.raises(UserError, match=complaint):
        drawn(lines)


def test_place_centres_a_sprite_as_the_canvas_does_and_use_still_takes_its_corner(drawn):
    sprites = drawn("sprite dot 2 2|box red 0 0 2 2|sprite a 4 4|place dot 2 2|sprite b 4 4|use dot 2 2")
    assert sprites["a"] == ["....", ".22.", ".22.", "...."]
    assert sprites["b"] == ["....", "....", "..22", "..22"]


def test_a_family_is_drawn_again_at_another_scale_unless_one_is_drawn_by_hand(drawn):
    cards = "|".join(f"sprite card.{n} 4 4|box red 0 0 {2 * n} 4" for n in (1, 2))
    sprites = drawn(f"sprites small card 0.5|{cards}|sprite small.2 1 1|box blue 0 0 1 1")
    assert (sprites["small.1"], sprites["small.2"]) == (["2.", "2."], ["3"])


def test_the_smallest_panel_has_each_sprite_drawn_at_its_scale_with_lines_and_rims_whole(drawn):
    lines = "sprite a 12 9|line paper 0.8 3 3.75 9 3.75|outline red|sprite b 6 3|tiny 1|box blue 0 0 6 3"
    sprites = drawn(lines, is_tiny=True)
    assert [row[4] for row in sprites["a"]] == list(".212..")
    assert len(sprites["a"][0]) == 8
    assert sprites["b"] == ["333333"] * 3
