"""Colour, flashing and motion."""

import itertools
import math

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.engine.setup import NORMAL, Setup
from shortfuse.firmware.explosiv.controls import CHOOSING_LINE
from shortfuse.firmware.style import SEATS, ink_on
from shortfuse.tools.gallery.explosiv import fullest, moves
from support.explosiv_keys import make_move
from support.random_games import setups

# On linear RGB, from Viénot, Brettel and Mollon (1999).
SIGHTS = {
    "protanopia": ((0.11238, 0.88762, 0), (0.11238, 0.88762, 0), (0.00401, -0.00401, 1)),
    "deuteranopia": ((0.29275, 0.70725, 0), (0.29275, 0.70725, 0), (-0.02234, 0.02234, 1)),
}


def linear(palette, slot):
    return [(value / 255) ** 2.2 for value in palette[3 * slot : 3 * slot + 3]]


def luminance(rgb):
    return 0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2]


@pytest.mark.parametrize("sight", SIGHTS)
def test_seats_differ_to_the_colour_blind(switch_on, sight):
    palette = switch_on().console.canvas.palette
    seen = [
        [255 * max(0, sum(map(math.prod, zip(row, linear(palette, SEATS + seat), strict=True)))) ** (1 / 2.2)
         for row in SIGHTS[sight]]
        for seat in range(6)
    ]  # fmt: skip
    assert min(itertools.starmap(math.dist, itertools.combinations(seen, 2))) > 45


def test_seats_differ_in_shape_alone_and_their_numbers_stand_out(switch_on):
    canvas = switch_on().console.canvas
    shapes = set()
    for seat in range(6):
        canvas.clip[0], canvas.clip[1], canvas.clip[2], canvas.clip[3] = 0, 0, canvas.width, 20
        canvas.clear(0)
        canvas.seat_mark(seat, 10, 10, 1)
        shapes.add(bytes(canvas.pixels))
        tones = sorted(
            luminance(linear(canvas.palette, slot)) + 0.05 for slot in (SEATS + seat, ink_on(seat))
        )
        assert tones[1] / tones[0] > 4
    assert len(shapes) == 6


@pytest.mark.parametrize("game", GAMES)
def test_nothing_flashes_more_than_three_times_a_second(switch_on, game):
    """A flash is a rise and a fall, each of a tenth of full brightness, over any ninth of the panel."""
    handheld = switch_on()
    handheld.console.store.settings["speed"] = 2
    setup = next(setups(game, 1))
    handheld.start(Setup(game, bytes([NORMAL] * len(setup.seats)), setup.options, 1))
    gamma = [round(255 * (value / 255) ** 2.2) for value in range(256)] * 3
    levels, turns, sent = None, [[] for _ in range(9)], 0
    while handheld.rig.clock.ms < 40_000:
        handheld.step()
        if handheld.rig.panel.bytes_received != sent:
            sent = handheld.rig.panel.bytes_received
            ninths = handheld.image().point(gamma).convert("L").reduce(80).tobytes()
            levels = levels or list(ninths)
            for area, level in enumerate(ninths):
                rising = level > levels[area]
                if turns[area] and turns[area][-1][1] == rising:
                    levels[area] = level
                elif abs(level - levels[area]) > 25:
                    levels[area] = level
                    turns[area].append((handheld.rig.clock.ms, rising))
    assert any(turns)
    for area in turns:
        assert all(later[0] - earlier[0] > 1000 for earlier, later in zip(area, area[6:], strict=False))


def explode(handheld, **settings):
    """Return how many pictures an explosion takes, and how long."""
    handheld.console.store.settings.update(settings)
    setup, played = fullest()
    handheld.start(setup, played[:7])
    make_move(handheld, moves("8a")[0])
    start, pictures = handheld.rig.clock.ms, set()
    while handheld.match.script:
        handheld.step()
        pictures.add(handheld.rig.panel.digest())
    return len(pictures), handheld.rig.clock.ms - start


def test_reduced_motion_shows_results_without_the_moving_frames(switch_on):
    assert explode(switch_on(), still=1)[0] <= 4  # the card lands, the blast, the bomb, the next turn
    assert explode(switch_on())[0] > 10


def test_the_speed_setting_stretches_and_shortens(switch_on):
    slow, normal, fast = (explode(switch_on(), speed=speed)[1] for speed in range(3))
    assert slow > 1.3 * normal > 2 * fast


def test_a_press_skips_an_animation_and_does_nothing_else(switch_on):
    handheld = switch_on()
    setup, played = fullest()
    handheld.start(setup, played[:7])
    make_move(handheld, moves("8a")[0])
    assert handheld.match.script
    handheld.press("a")
    assert not handheld.match.script
    assert handheld.match.table.controls.step != CHOOSING_LINE
