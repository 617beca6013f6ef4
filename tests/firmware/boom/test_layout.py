"""The table on panels of any size."""

import itertools

import pytest

from shortfuse.firmware.boom.layout import BUTTON, TRAY, Layout
from shortfuse.tools.gallery.boom import scenes
from support.boom_keys import board_of_size


def meet(one, other):
    return all(
        one[axis] < other[axis] + other[2 + axis] and other[axis] < one[axis] + one[2 + axis]
        for axis in (0, 1)
    )


@pytest.mark.parametrize(("rows", "slots"), [(3, 3), (4, 3), (4, 6), (4, 10)])
def test_on_every_size_all_parts_lie_apart_on_the_panel_and_hold_their_art(rows, slots):
    for width, height in itertools.product(
        range(240, 321, 10), (*range(135, 240, 6), 164, 165, 223, 224, 240)
    ):
        layout = Layout(width, height, 6, rows, slots)
        cards, tray = layout.boxes[: 3 * rows], layout.boxes[TRAY : TRAY + slots]
        parts = [*cards, *tray, layout.boxes[BUTTON], layout.seats_box(), layout.sum_box()]
        parts.append(layout.note_box(True, False))
        where = (width, height)
        assert all(0 <= x <= width - wide and 0 <= y <= layout.bottom - tall for x, y, wide, tall in parts), (
            where
        )
        assert not any(itertools.starmap(meet, itertools.combinations(parts, 2))), where
        assert cards[0][2] - 2 * layout.rim >= 26 and cards[0][3] - 2 * layout.rim >= 20, where
        assert tray[0][2] >= 22 and tray[0][3] >= 17, where
        assert layout.sum_left(3, True) >= layout.pane, where


@pytest.mark.parametrize(
    ("width", "height", "language"), [(280, 240, "fr"), (320, 170, "es"), (246, 167, "fr"), (262, 225, "es")]
)
def test_every_state_is_whole_on_an_odd_panel(switch_on, tmp_path, width, height, language):
    handheld = switch_on(board_of_size(tmp_path, width, height), language=language)
    handheld.checking = False
    for _ in scenes(handheld):
        handheld.check()
