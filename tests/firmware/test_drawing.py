"""Dimming, wrapping, the shake, and errors while drawing."""

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.firmware.effects import Flight, shake
from shortfuse.firmware.screen import Screen
from shortfuse.firmware.style import BACKDROP, GREY, INK, PANEL, PAPER, RAISED, SEATS, SPARK, ink_on
from shortfuse.tools.assets.dimming import darker_slots
from support.frames import every_frame_checked
from support.handheld import PANELS


def luminance(palette, slot):
    red, green, blue = ((value / 255) ** 2.2 for value in palette[3 * slot : 3 * slot + 3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


@pytest.mark.parametrize("theme", ["", *GAMES])
def test_dimmed_colours_are_darker_and_text_on_them_can_be_read(switch_on, theme):
    canvas = switch_on().console.canvas
    canvas.load_theme("en", theme)
    palette = canvas.palette
    darker = darker_slots(palette)
    assert all(luminance(palette, darker[slot]) < luminance(palette, slot) for slot in range(1, 16))
    texts = [(ink, ground) for ink in (PAPER, SPARK) for ground in (BACKDROP, PANEL, RAISED)]
    texts += [(INK, PAPER), (GREY, BACKDROP), *((ink_on(seat), SEATS + seat) for seat in range(6))]
    for pair in texts:
        dark, light = sorted(luminance(palette, darker[slot]) for slot in pair)
        assert light / dark > 2, pair


@pytest.mark.parametrize(("x", "width"), [(2, 4), (3, 4), (2, 5), (3, 1), (4, 1), (-3, 300), (5, 0)])
def test_dimming_changes_each_pixel_of_its_rectangle_and_no_other(switch_on, x, width):
    canvas = switch_on().console.canvas
    canvas.clip[0], canvas.clip[1], canvas.clip[2], canvas.clip[3] = 0, 50, 10, 53
    canvas.clear(PAPER)
    canvas.dim(x, 49, width, 3, INK)
    rows = [canvas.pixels[row * 120 :][:5].hex() for row in range(3)]
    dimmed = "".join(str(GREY if x <= at < x + width else PAPER) for at in range(10))
    assert rows == [dimmed, dimmed, str(PAPER) * 10]


def lines_of(canvas, text, like, *page):
    """Return the lines of a text in a box as wide as the text `like`."""
    room, lines = canvas.say(like).width(), []
    canvas.pen.draw = lambda start, end, *_: lines.append(bytes(canvas.pen.line[start:end]))
    canvas.say(text).write_lines(0, 0, room, PAPER, 0, *page)
    assert page or len(lines) == canvas.pen.line_count(room)
    return lines


@pytest.mark.parametrize(
    ("like", "expected"),
    [
        (b"Red has the best total in", [b"Red has the best total", b"in A"]),
        (b"Red has the best total", [b"Red has the best total", b"in A"]),
        (b"Red has the best total in A", [b"Red has the best total in A"]),
        (b"Congratulations", [b"Congratulations", b"Red"]),
        (b"A handsome", [b"A handsome", b"victory"]),
        (b"It is a handsome", [b"It is a handsome", b"accomplishment"]),
    ],
)
def test_a_last_word_gets_company_where_that_fits(switch_on, like, expected):
    assert lines_of(switch_on().console.canvas, b" ".join(expected), like) == expected


def test_each_paragraph_has_its_own_last_line(switch_on):
    lines = lines_of(switch_on().console.canvas, b"the best total in A\nB", b"the best total in")
    assert lines == [b"the best total", b"in A", b"B"]


def test_a_paragraph_can_be_drawn_a_page_at_a_time(switch_on):
    canvas, text = switch_on().console.canvas, b"one two three four five six seven eight nine ten and on"
    whole = lines_of(canvas, text, b"seven eight")
    assert len(whole) > 4
    assert [line for first in (0, 2, 4) for line in lines_of(canvas, text, b"seven eight", first, 2)] == whole


class Stripes(Screen):
    def __init__(self, console):
        super().__init__(console)
        self.flight = Flight(self, 21, 14)
        console.screens.append(self)
        self.canvas.mark_all()

    def draw(self, canvas):
        for y in range(canvas.height):
            canvas.fill(0, y, canvas.width, 1, 1 + y % 13)
        if self.flight.is_up:
            canvas.fill(self.flight.x - 10, self.flight.y - 7, 21, 14, self.flight.card)


@pytest.mark.parametrize("board", PANELS)
def test_each_frame_of_a_shake_is_the_whole_picture_moved(switch_on, board):
    handheld = switch_on(board)
    screen = Stripes(handheld.console)
    screen.run(shake(screen))
    with every_frame_checked(handheld) as jolts:
        handheld.wait(400)
    assert min(jolts) < jolts[-1] == 0 < max(jolts)
    assert screen not in vars(screen.canvas).values()  # which would keep its code in memory


def test_a_screen_that_opens_during_a_shake_stands_still(switch_on):
    handheld = switch_on()
    screen = Stripes(handheld.console)
    screen.run(shake(screen))
    while not screen.canvas.jolted_by:
        handheld.step()
    Stripes(handheld.console)
    with every_frame_checked(handheld) as jolts:
        handheld.step()
    assert jolts == [0]


def test_a_flight_leaves_no_trail_and_the_check_would_see_one(switch_on):
    handheld = switch_on()
    screen = Stripes(handheld.console)
    screen.run(screen.flight.fly(15, (5, 5), (201, 150), 200))
    with every_frame_checked(handheld) as frames:
        handheld.wait(400)
    assert len(frames) > 5
    screen.flight.width -= 4
    screen.run(screen.flight.fly(15, (5, 5), (201, 150), 200))
    with pytest.raises(AssertionError, match="is wrong"), every_frame_checked(handheld):
        handheld.wait(400)


@pytest.mark.parametrize(
    ("fault", "cause"), [("allocates", "MemoryError"), ("divides", "ZeroDivisionError: divide by zero")]
)
def test_an_error_while_drawing_comes_out_once_with_its_place(run_compiled, fault, cause):
    report = str(run_compiled("drawing_faults.py", fault=fault))
    assert cause in report
    assert f"in {fault}" in report
    assert "drawn 1 time" in report


@pytest.mark.parametrize("theme", ["", *GAMES])
def test_dimmed_red_is_still_reddish(switch_on, theme):
    canvas = switch_on().console.canvas
    canvas.load_theme("en", theme)
    red, green, blue = canvas.palette[3 * darker_slots(canvas.palette)[SEATS] :][:3]
    assert red > max(green, blue)


def test_a_shake_sends_no_pixels(switch_on):
    handheld = switch_on()
    screen = Stripes(handheld.console)
    handheld.step()
    before, pictures = handheld.rig.panel.bytes_received, set()
    screen.run(shake(screen))
    while screen.script:
        handheld.step()
        pictures.add(handheld.rig.panel.digest())
    assert len(pictures) == 6
    assert handheld.rig.panel.bytes_received - before < 200
