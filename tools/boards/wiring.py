"""Draws a board's wiring as SVG: the Pico from above, with each wire named at its place on the header."""

from html import escape

from ...hw.boards import Board
from ...hw.wires import wires
from . import load_board

# Positions 1 to 40, anticlockwise from the corner to the left of the USB socket. A number is a GPIO.
# fmt: off
HEADER: tuple[int | str, ...] = (
    0, 1, "GND", 2, 3, 4, 5, "GND", 6, 7, 8, 9, "GND", 10, 11, 12, 13, "GND", 14, 15,
    16, 17, "GND", 18, 19, 20, 21, "GND", 22, "RUN", 26, 27, "GND", 28, "VREF", "3V3", "EN", "GND",
    "VSYS", "VBUS",
)
# fmt: on
_SIDE = len(HEADER) // 2
_SUPPLY, _CABLE_GROUND, _KEYS_GROUND, _PANEL_GROUND, _STICK_GROUND = 36, 3, 18, 38, 33  # positions
_PITCH, _TOP, _BOARD_WIDTH, _WIRE = 22, 76, 190, 36
_INK, _GREY = "#1b1f24", "#57606a"
# By the first word of a wire's name.
_COLOURS = {
    "panel": "#0b5cad",
    "backlight": "#0b5cad",
    "key": "#1a7f37",
    "stick": "#1a7f37",
    "cable": "#8250df",
}
_OTHER_COLOUR, _SUPPLY_COLOUR = "#9a6700", "#cf222e"
_ALSO_PRINTED = {
    "panel SCK": " (SCL)",
    "panel MOSI": " (SDA, DIN)",
    "panel reset": " (RES)",
    "backlight": " (BL)",
}


def loose_parts_board() -> Board:
    """Return a wiring for a breadboard. It is a preset's, so that it needs no board file."""
    board = load_board("pico-gameboy")
    board.product = "Loose parts"
    return board


def wiring_svg(board: Board) -> str:
    uses = wires(board)
    named = {
        HEADER.index(pin) + 1: (use + _ALSO_PRINTED.get(use, ""), _COLOURS.get(use.split()[0], _OTHER_COLOUR))
        for pin, use in uses.items()
        if pin in HEADER
    }
    high_keys = [key for key in board.active_high_keys if not board.stick or key not in board.keys[:4]]
    supplied = ["panel VCC", *["stick +"] * bool(board.stick), *["keys"] * bool(high_keys)]
    named[_SUPPLY] = ", ".join(supplied), _SUPPLY_COLOUR
    named[_PANEL_GROUND] = "panel GND", _INK
    named[_KEYS_GROUND] = "keys' and buzzer's GND" if board.buzzer is not None else "keys' GND", _INK
    if board.stick:
        named[_STICK_GROUND] = "stick GND", _INK
    if board.cable:
        named[_CABLE_GROUND] = "cable GND", _INK
    notes = [
        "Each key joins its pin to " + (f"3V3 ({', '.join(high_keys)}) or to GND." if high_keys else "GND."),
        *["The cable is only for playing with a second console."] * bool(board.cable),
        *(f"Not on the header: GP{pin}, {use}." for pin, use in uses.items() if pin not in HEADER),
    ]
    width, left = 660, 235
    parts = _pico(left)
    for position, (name, colour) in named.items():
        x, y = _place(left, position)
        way = -1 if position <= _SIDE else 1
        parts.append(_wire([(x, y), (x + way * _WIRE, y)], colour))
        parts.append(_text(x + way * (_WIRE + 6), y, name, colour, "start" if way > 0 else "end"))
    return _picture(
        width, f"{board.product}: {board.controller.upper()}, {board.width}x{board.height}", parts, notes
    )


def cable_svg() -> str:
    """Return two Picos, joined on the usual pins."""
    near, far = 150, 480
    parts = _pico(near) + _pico(far)
    joins = ((1, 2, "GP0 to GP1", "#8250df"), (2, 1, "GP1 to GP0", "#0b5cad"), (3, 3, "GND to GND", _INK))
    for lane, (ours, theirs, name, colour) in enumerate(joins):
        (x, y), (far_x, far_y) = _place(near, ours), _place(far, theirs)
        out, over, down = x - 14 * (lane + 1), _TOP - 28 - 7 * lane, far_x - 14 * theirs
        parts.append(
            _wire([(x, y), (out, y), (out, over), (down, over), (down, far_y), (far_x, far_y)], colour)
        )
        parts.append(_text(x - 50, y, name, colour, "end"))
    return _picture(700, "Two consoles on a cable", parts, ["Join nothing else: each keeps its own power."])


def _place(left: int, position: int) -> tuple[int, int]:
    if position <= _SIDE:
        return left + 10, _TOP + _PITCH * position
    return left + _BOARD_WIDTH - 10, _TOP + _PITCH * (len(HEADER) + 1 - position)


def _pico(left: int) -> list[str]:
    middle, height = left + _BOARD_WIDTH // 2, _PITCH * (_SIDE + 1)
    parts = [
        f'<rect x="{left}" y="{_TOP}" width="{_BOARD_WIDTH}" height="{height}" rx="8" fill="#146c43"/>',
        f'<rect x="{middle - 22}" y="{_TOP - 12}" width="44" height="26" rx="3" fill="#c4cad1"/>',
        _text(middle, _TOP + 1, "USB", _INK, "middle", 11),
    ]
    for position, pin in enumerate(HEADER, 1):
        x, y = _place(left, position)
        way, anchor = (1, "start") if position <= _SIDE else (-1, "end")
        parts.append(f'<circle cx="{x}" cy="{y}" r="6" fill="#e3b341"/>')
        parts.append(_text(x + way * 12, y, str(position), "#a6dcbc", anchor, 10))
        parts.append(_text(x + way * 29, y, f"GP{pin}" if isinstance(pin, int) else pin, "#fff", anchor, 12))
    return parts


def _wire(points: list[tuple[int, int]], colour: str) -> str:
    path = " ".join(f"{x},{y}" for x, y in points)
    return (
        f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="3" stroke-linecap="round"/>'
    )


def _text(x: int, y: int, text: str, colour: str, anchor: str, size: int = 14) -> str:
    style = f'fill="{colour}" font-size="{size}" text-anchor="{anchor}"'
    return f'<text x="{x}" y="{y + size // 3}" {style}>{escape(text)}</text>'


def _picture(width: int, title: str, parts: list[str], notes: list[str]) -> str:
    bottom = _TOP + _PITCH * (_SIDE + 2)
    height = bottom + _PITCH * len(notes)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" role="img">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{width}" height="{height}" rx="8" fill="#fff"/>',
        _text(width // 2, 18, title, _INK, "middle", 16),
        *parts,
        *(_text(width // 2, bottom + _PITCH * at, note, _GREY, "middle") for at, note in enumerate(notes)),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"
