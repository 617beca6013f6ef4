"""The table on panels of any size."""

import pytest

from shortfuse.firmware.boom.layout import Layout
from shortfuse.tools.gallery.boom import scenes
from support.boom_keys import board_of_size
from support.layouts import SIZES, assert_apart_and_within, panel_of


@pytest.mark.parametrize("slots", [3, 6, 10])
def test_on_every_size_all_parts_lie_apart_on_the_panel_and_hold_their_art(slots):
    for panel in map(panel_of, SIZES):
        layout, px = Layout(panel, slots), panel.px
        parts = [layout.seats, layout.matchbox, layout.tray, layout.button, layout.sum, layout.note(True)]
        assert_apart_and_within(parts, panel)
        assert layout.matchbox[2] // 3 >= px(30) and layout.matchbox[3] // 4 >= px(24), panel
        assert layout.tray[2] // layout.across >= px(23), panel
        assert layout.tray[3] * layout.across // slots >= px(16), panel
        assert layout.note(True)[3] >= 2 * panel.line, panel


@pytest.mark.parametrize(
    ("width", "height", "language"), [(280, 240, "fr"), (320, 170, "es"), (246, 167, "fr"), (262, 225, "es")]
)
def test_every_state_is_whole_on_an_odd_panel(switch_on, tmp_path, width, height, language):
    handheld = switch_on(board_of_size(tmp_path, width, height), language=language)
    handheld.checking = False
    for _ in scenes(handheld):
        handheld.check()
