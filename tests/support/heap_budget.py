"""Holds the heap on the unix port to recorded figures. `make bench` gives the chip's own."""

import json
from pathlib import Path

RECORDED = Path(__file__).parent.parent / "firmware" / "golden" / "heap.json"
SLACK = 1024
# All takes some 1.3 times the chip's room there, and loading a module needs room beyond what stays live.
HEAP = 280 * 1024


def assert_as_recorded(name, live_bytes, update):
    """Fail if a figure has moved by more than SLACK, either way. `update` records it instead."""
    figures = json.loads(RECORDED.read_text())
    if update:
        figures[name] = live_bytes
        RECORDED.write_text(json.dumps(figures, indent=2, sort_keys=True) + "\n")
    moved = live_bytes - figures[name]
    assert abs(moved) <= SLACK, f"{name} moved by {moved:+} B; if that is meant, run pytest --update-golden"
