"""Reads a board's wiring from TOML, and names whatever is wrong with it."""

import difflib
import json
import re
import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any

from ..hw.boards import Board
from .compiling.tree import source_folder
from .errors import UserError
from .files.typed_text import read_typed

DEFAULT_BOARD = "waveshare-1.3"
BOARD_NAMES = (
    DEFAULT_BOARD,
    "waveshare-1.14",
    "pico-display",
    "pico-display-2",
    "picosystem",
    "pico-gameboy",
)
KEY_NAMES = ("up", "down", "left", "right", "press", "a", "b", "x", "y")
_MOST_BYTES = 16_384
_SIZES = ((240, 240), (240, 135), (320, 240))
_PANEL_PINS = ("sck", "mosi", "cs", "dc", "reset", "backlight")
_SECTIONS = {
    "panel": ("width", "height", "madctl", "offset", "invert", "spi_mhz", *_PANEL_PINS),
    "keys": KEY_NAMES,
    "extras": ("buzzer", "led", "led_active_low", "battery"),
}
# What modules print beside their pins, and what other tools call the same things.
_OTHER_NAMES = {
    **dict.fromkeys(("scl", "clk", "sclk"), "sck"),
    **dict.fromkeys(("sda", "din", "tx"), "mosi"),
    **dict.fromkeys(("res", "rst"), "reset"),
    **dict.fromkeys(("bl", "blk"), "backlight"),
    **dict.fromkeys(("ctrl", "center", "centre"), "press"),
    "display": "panel",
    "buttons": "keys",
}
# A value such as GP8, "8" or 08, which TOML would refuse or take for text.
_WRITTEN_PIN = re.compile(
    r"""(?<=[=\[,]) *(["']?)(?:gp(?:io)? ?)?0*(\d{1,3})\1(?= *(?:[,\]#]|$))""", re.MULTILINE
)
_SWAP_AXES, _MIRROR_COLUMNS, _MIRROR_ROWS = 0x20, 0x40, 0x80


def load_board(name_or_path: str | Path) -> Board:
    """Return one of the known boards, or the one that a TOML file describes."""
    name = str(name_or_path)
    if name.lower() in BOARD_NAMES:
        name = name.lower()
        path = source_folder("hw") / "presets" / f"{name}.toml"
    else:
        path = Path(name)
        if path.suffix.lower() != ".toml" and not path.is_file():
            raise UserError(f"unknown board {name!r}. {_choices(name, BOARD_NAMES)} Or give a .toml file.")
        name = path.stem + ".toml"  # never a known board's name, whatever the file is called
    text = re.sub(r"[^\S\n]", " ", read_typed(path, _MOST_BYTES)).lower()
    try:
        return Board({"name": name, **_facts(_Wiring(tomllib.loads(_WRITTEN_PIN.sub(r" \2", text))))})
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} is not valid TOML: {error}{_line_at_fault(text, error)}") from None
    except RecursionError:
        raise UserError(f"{path} is nested too deeply to be a board file") from None
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None


def board_json(board: Board) -> bytes:
    """Return the board.json that a device reads."""
    return json.dumps(vars(board), separators=(",", ":")).encode()


def _line_at_fault(text: str, error: tomllib.TOMLDecodeError) -> str:
    place = re.search(r"at line (\d+)", str(error))
    lines = text.rstrip().split("\n")
    return f", in `{lines[min(int(place[1]), len(lines)) - 1 if place else -1].strip()[:60]}`"


def _choices(wrong: str, names: Collection[str]) -> str:
    close = difflib.get_close_matches(_OTHER_NAMES.get(wrong, wrong.lower()), names, 1)
    return (f"Did you mean {close[0]}? " if close else "") + f"The choices are {', '.join(names)}."


def _refuse_if_misplaced(name: str, where: str) -> None:
    for section, names in _SECTIONS.items():
        if name in names:
            raise ValueError(f"{name} belongs in [{section}]{where}")


class _Wiring:
    """The file's values by `section.name`, checked as they are taken."""

    def __init__(self, document: dict[str, Any]) -> None:
        self.values: dict[str, Any] = {}
        self.users: dict[int, str] = {}
        for section, table in document.items():
            if not isinstance(table, dict):
                _refuse_if_misplaced(section, "")
            if section not in _SECTIONS or not isinstance(table, dict):
                raise ValueError(f"{section!r} is not a [section]. {_choices(section, _SECTIONS)}")
            for name, value in table.items():
                if name not in _SECTIONS[section]:
                    _refuse_if_misplaced(name, f", not in [{section}]")
                    raise ValueError(
                        f"unknown key {name!r} in [{section}]. {_choices(name, _SECTIONS[section])}"
                    )
                self.values[f"{section}.{name}"] = value

    def take(self, name: str, default: Any = None) -> Any:
        if name not in self.values and default is None:
            raise ValueError(f"{name} is missing")
        return self.values.get(name, default)

    def number(self, name: str, least: int, most: int, default: int | None = None) -> int:
        value = self.take(name, default)
        if type(value) is not int or not least <= value <= most:
            raise ValueError(f"{name} is {value!r}, but must be a whole number from {least} to {most}")
        return value

    def flag(self, name: str, default: bool) -> bool:
        value = self.take(name, default)
        if not isinstance(value, bool):
            raise ValueError(f"{name} is {value!r}, but must be true or false")
        return value

    def claim(self, name: str, pin: object) -> int:
        if type(pin) is not int or not 0 <= pin <= 29:
            raise ValueError(f"{name} is {pin!r}, but must be a GPIO number from 0 to 29 (15 for GP15)")
        if pin in self.users:
            raise ValueError(f"GP{pin} is used twice: by {self.users[pin]} and by {name}")
        self.users[pin] = name
        return pin

    def pin(self, name: str) -> int:
        return self.claim(name, self.take(name))

    def optional_pin(self, name: str) -> int | None:
        return self.pin(name) if name in self.values else None


def _facts(wiring: _Wiring) -> dict[str, Any]:
    facts = _geometry(wiring) | _panel_pins(wiring) | _keys(wiring) | _extras(wiring)
    _check_pwm(wiring, facts)
    return facts


def _geometry(wiring: _Wiring) -> dict[str, Any]:
    width, height = wiring.number("panel.width", 1, 320), wiring.number("panel.height", 1, 320)
    if (width, height) not in _SIZES:
        sizes = ", ".join(f"{across}x{down}" for across, down in _SIZES)
        raise ValueError(f"the panel is {width}x{height}, but the screens are laid out for {sizes}")
    madctl = wiring.number("panel.madctl", 0, 255, 0x70)
    if width != height and not madctl & _SWAP_AXES:
        raise ValueError(f"panel.madctl is 0x{madctl:02X}, but a {width}x{height} panel needs bit 0x20 set")
    across, down = (320, 240) if madctl & _SWAP_AXES else (240, 320)
    offset = wiring.take("panel.offset", _usual_offset(height, width, madctl))
    if not isinstance(offset, list) or [type(each) for each in offset] != [int, int]:
        raise ValueError(f"panel.offset is {offset!r}, but must be two numbers, such as [40, 53]")
    if not (0 <= offset[0] <= across - width and 0 <= offset[1] <= down - height):
        raise ValueError(f"panel.offset {offset} puts the picture outside the panel's {across}x{down} memory")
    return {
        "width": width,
        "height": height,
        "madctl": madctl,
        "offset": offset,
        "invert": wiring.flag("panel.invert", True),
        "spi_mhz": wiring.number("panel.spi_mhz", 1, 62, 62),
    }


def _usual_offset(columns: int, rows: int, madctl: int) -> list[int]:
    column, row = (52, 40) if columns == 135 else (0, 0)
    if madctl & _MIRROR_COLUMNS:
        column = 240 - columns - column
    if madctl & _MIRROR_ROWS:
        row = 320 - rows - row
    return [row, column] if madctl & _SWAP_AXES else [column, row]


def _panel_pins(wiring: _Wiring) -> dict[str, Any]:
    pins = {name: wiring.pin(f"panel.{name}") for name in ("sck", "mosi", "dc")}
    if pins["sck"] % 4 != 2:
        raise ValueError(f"panel.sck is GP{pins['sck']}, but SPI's clock is on GP2, 6, 10, 14, 18, 22 or 26")
    bus = pins["sck"] // 8 % 2
    partners = [pin for pin in range(3, 30, 4) if pin // 8 % 2 == bus]
    if pins["mosi"] not in partners:
        choices = ", ".join(f"GP{pin}" for pin in partners)
        raise ValueError(
            f"panel.mosi is GP{pins['mosi']}, but with sck on GP{pins['sck']} it must be one of {choices}"
        )
    optional = {name: wiring.optional_pin(f"panel.{name}") for name in ("cs", "reset", "backlight")}
    if optional["cs"] is None and optional["reset"] is None:
        raise ValueError("panel.cs is missing. A module that has no CS pin needs panel.reset instead")
    return {"spi": bus, **pins, **optional}


def _keys(wiring: _Wiring) -> dict[str, Any]:
    names = [name for name in KEY_NAMES if f"keys.{name}" in wiring.values]
    directions = KEY_NAMES[:4]
    needed = ("a", "b", *(directions if set(names) & set(directions) else ("x", "y")))
    if missing := [name for name in needed if name not in names]:
        raise ValueError(
            f"[keys] lacks {', '.join(missing)}: a board needs a and b, with four directions or x and y"
        )
    return {"keys": names, "key_pins": [wiring.pin(f"keys.{name}") for name in names]}


def _extras(wiring: _Wiring) -> dict[str, Any]:
    led = wiring.values.get("extras.led")
    if led is not None:
        if not isinstance(led, list) or len(led) != 3:
            raise ValueError(f"extras.led is {led!r}, but must be three pins: [red, green, blue]")
        for colour, pin in zip(("red", "green", "blue"), led, strict=True):
            wiring.claim(f"extras.led ({colour})", pin)
    battery = wiring.optional_pin("extras.battery")
    if battery is not None and battery < 26:
        raise ValueError(f"extras.battery is GP{battery}, but only GP26 to GP29 measure a voltage")
    return {
        "buzzer": wiring.optional_pin("extras.buzzer"),
        "led": led,
        "led_active_low": wiring.flag("extras.led_active_low", False),
        "battery": battery,
    }


def _check_pwm(wiring: _Wiring, facts: dict[str, Any]) -> None:
    """Pins 16 apart share a PWM output, and the two outputs of a slice share a frequency."""
    pins = [pin for pin in (facts["buzzer"], facts["backlight"], *(facts["led"] or ())) if pin is not None]
    for index, pin in enumerate(pins):
        for other in pins[index + 1 :]:
            if pin % 16 == other % 16 or (pin == facts["buzzer"] and pin % 16 // 2 == other % 16 // 2):
                raise ValueError(
                    f"{wiring.users[pin]} (GP{pin}) and {wiring.users[other]} (GP{other}) "
                    "share a PWM slice and would disturb each other: move one of them"
                )
