"""The pictures of a board's wires."""

import argparse
from pathlib import Path
from xml.etree import ElementTree

import pytest

from shortfuse.hw.wires import wires
from shortfuse.tools.boards import BOARD_NAMES, board_of, load_board
from shortfuse.tools.boards.wiring import cable_svg, loose_parts_board, wiring_svg
from shortfuse.tools.commands import wiring
from support.wired import KEYS, PANEL

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
BOARDS = sorted(Path(__file__).with_name("boards").glob("*.toml"))


def rows(svg):
    """Return the words of each half of each line, as a reader sees them."""
    found = {}
    texts = ElementTree.fromstring(svg).findall("{*}text")
    for text in sorted(texts, key=lambda text: int(text.get("x"))):
        found.setdefault((round(int(text.get("y")) / 22 - 0.6), int(text.get("x")) > 330), []).append(
            text.text
        )
    return [" | ".join(words) for words in found.values()]


def test_wires_are_named_at_their_places_on_the_header():
    stick = {"x": 26, "y": 28}
    board = board_of("mine.toml", {"panel": PANEL, "keys": KEYS, "stick": stick, "extras": {"buzzer": 15}})
    assert set(rows(wiring_svg(board))) >= {  # as in the Pico's datasheet
        "cable TX | 1 | GP0",
        "key A | 4 | GP2",
        "buzzer | 20 | GP15",
        "GP16 | 21 | backlight (BL)",
        "GP18 | 24 | panel SCK (SCL)",
        "GP26 | 31 | stick X",
        "GP28 | 34 | stick Y",
        "3V3 | 36 | panel VCC, stick +",
        "GND | 38 | panel GND",
    }


@pytest.mark.parametrize("name", [*BOARD_NAMES, *BOARDS], ids=lambda name: Path(name).name)
def test_every_wire_of_any_board_is_there(name, tmp_path):
    wiring.run(argparse.Namespace(board=name, out=tmp_path / "wiring.svg"))
    lines = rows((tmp_path / "wiring.svg").read_text("utf-8"))
    for pin, use in wires(load_board(name)).items():
        assert any(use in line and f"GP{pin}" in line.replace(",", " ").split() for line in lines)


def test_a_products_name_stays_text():
    board = board_of("mine.toml", {"product": "<b>Mine & yours", "panel": PANEL, "keys": KEYS})
    assert ElementTree.fromstring(wiring_svg(board)).find("{*}title").text.startswith("<b>Mine & yours")


def test_the_manuals_pictures_are_up_to_date(request):
    for name, svg in (("wiring.svg", wiring_svg(loose_parts_board())), ("cable.svg", cable_svg())):
        if request.config.getoption("--update-golden"):
            (PICTURES / name).write_text(svg, "utf-8")
        assert (PICTURES / name).read_text("utf-8") == svg
