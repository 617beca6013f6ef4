"""The compiled table, where any allocation while drawing is an error."""

import json

from shortfuse.firmware.boom.controls import PICKING, STAKING, SUMMING, TURNING

MOST_CURSOR_PIXELS = 8000


def test_no_step_allocates_to_draw_or_to_move_the_cursor_and_a_move_sends_little(run_compiled):
    found = json.loads(run_compiled("boom_presses.py", heap=2**19))
    assert (found.pop("last screen"), found.pop("best")) == ("scores", 99)
    assert set(map(int, found)) == {TURNING, STAKING, PICKING, SUMMING}
    for step, (allocated, sent) in found.items():
        assert allocated == 0, step
        assert 0 < sent < 2 * MOST_CURSOR_PIXELS, step
