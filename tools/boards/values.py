"""A board file's sections and keys, and its values, checked as they are taken."""

import difflib
import re
from collections.abc import Collection
from typing import Any

from ...hw.controllers import CONTROLLERS

Document = dict[str, Any]

DIRECTIONS = ("up", "down", "left", "right")
KEY_NAMES = (*DIRECTIONS, "press", "a", "b", "x", "y")
PANEL_PINS = ("sck", "mosi", "cs", "dc", "reset", "backlight", "power")
SECTIONS = {
    "panel": (
        *("controller", "width", "height", *PANEL_PINS, "miso", "backlight_active_low"),
        *("madctl", "offset", "invert", "spi_mhz", "tuning"),
    ),
    "keys": (*KEY_NAMES, "active_high"),
    "stick": ("x", "y", "reverse_x", "reverse_y", "centre", "dead_zone"),
    "extras": ("buzzer", "led", "led_active_low", "battery", "battery_drop_mv", "cable"),
}
LONGEST_PRODUCT = 40
_LEAST_LIKENESS = 0.75
_WITH_REVISION = re.compile(r"(st7789|st7735|ili9341)(?:[rsv]|v[23w]|vi|p3)")
# What modules print beside their pins, and what other tools call the same things.
_OTHER_NAMES = {
    **dict.fromkeys(("scl", "clk", "sclk"), "sck"),
    **dict.fromkeys(("sda", "din", "sdi", "tx"), "mosi"),
    **dict.fromkeys(("res", "rst"), "reset"),
    **dict.fromkeys(("bl", "blk"), "backlight"),
    **dict.fromkeys(("ctrl", "center", "centre"), "press"),
    **dict.fromkeys(("driver", "chip"), "controller"),
    **dict.fromkeys(("sdo", "dout"), "miso"),
    **dict.fromkeys(("pwr", "en", "enable", "power_on"), "power"),
    **dict.fromkeys(("joystick", "thumbstick"), "stick"),
    "vrx": "x",
    "vry": "y",
    "display": "panel",
    "buttons": "keys",
}
_UNWIRED = ("-1", "false", "", "none", "no", "nc", "n/c", "n/a")
_HIGH = ("3v3", "3.3v", "3v", "5v", "vcc", "vdd", "vsys", "vbus", "high")
_LOW = ("gnd", "0v", "ground", "low")
# The rails to which a pin of the panel may be tied instead of a GPIO.
_RAILS = {"panel.cs": _LOW, "panel.reset": _HIGH, "panel.power": _HIGH, "panel.backlight": _HIGH + _LOW}


def choices(wrong: str, names: Collection[str]) -> str:
    meant = closest(wrong, names)
    return (f"Did you mean {meant}? " if meant else "") + f"The choices are {', '.join(names)}."


def closest(wrong: str, names: Collection[str]) -> str:
    """Return the name that this is another word for, or a slip of the pen from, or else ""."""
    if _OTHER_NAMES.get(wrong) in names:
        return _OTHER_NAMES[wrong]
    return next(iter(difflib.get_close_matches(wrong.lower(), names, 1, _LEAST_LIKENESS)), "")


class Values:
    """The file's values by `section.name`."""

    def __init__(self, document: Document) -> None:
        self.given: dict[str, Any] = {}
        self.users: dict[int, str] = {}  # of each pin that has been taken
        self.product = ""
        # First, as the other lines of a part that is not supported would only mislead.
        panel = document.get("panel")
        named = panel.get("controller") if isinstance(panel, dict) else None
        self.controller = "" if named is None else _controller(str(named))
        for section, table in document.items():
            if section == "product":
                self.product = _product(table)
            else:
                self._add_section(section, table)

    def take(self, name: str, default: Any = None) -> Any:
        if name not in self.given and default is None:
            raise ValueError(f"{name} is missing")
        return self.given.get(name, default)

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

    def one_of(self, name: str, names: Collection[str], default: str) -> str:
        value = str(self.take(name, default))
        if value not in names:
            raise ValueError(f"{name} is {value!r}. {choices(value, names)}")
        return value

    def is_wired(self, name: str) -> bool:
        written = str(self.given.get(name)).lower().replace(" ", "")
        return written not in _UNWIRED and written not in _RAILS.get(name, ())

    def claim(self, name: str, pin: object, advice: str = "") -> int:
        if type(pin) is not int or not 0 <= pin <= 29:
            raise ValueError(
                f"{name} is {pin!r}, but must be a GPIO number from 0 to 29 (15 for GP15){advice}"
            )
        if self.users.setdefault(pin, name) != name:
            raise ValueError(f"GP{pin} is used twice: by {self.users[pin]} and by {name}")
        return pin

    def pin(self, name: str) -> int:
        return self.claim(name, self.take(name))

    def optional_pin(self, name: str) -> int | None:
        if not self.is_wired(name):
            return None
        return self.claim(name, self.given[name], ". If it is not wired to one, leave the line out")

    def _add_section(self, section: str, table: object) -> None:
        if not isinstance(table, dict):
            _refuse_if_misplaced(section, "")
        if section not in SECTIONS or not isinstance(table, dict):
            raise ValueError(f"{section!r} is not a [section]. {choices(section, SECTIONS)}")
        for name, value in table.items():
            if name not in SECTIONS[section]:
                _refuse_if_misplaced(name, f", not in [{section}]")
                raise ValueError(f"unknown key {name!r} in [{section}]. {choices(name, SECTIONS[section])}")
            self.given[f"{section}.{name}"] = value


def _controller(written: str) -> str:
    """Part numbers differ by a digit, so another digit is another part, and no slip of the pen."""
    plain = re.sub(r"[\s_-]", "", written.lower())
    if part := _WITH_REVISION.fullmatch(plain):
        plain = part[1]
    if plain in CONTROLLERS:
        return plain
    said = f"panel.controller is {written[:40]!r}"
    supported = f"The supported ones are {', '.join(CONTROLLERS)}."
    digits = "".join(filter(str.isdigit, plain))
    for name in CONTROLLERS:
        has_lost_or_gained_one = len(digits) in (3, 5) and closest(plain, CONTROLLERS) == name
        if has_lost_or_gained_one or sorted(digits) == sorted(name[-4:]):
            raise ValueError(f"{said}. Did you mean {name}? {supported}")
    raise ValueError(f"{said}, which is unsupported. {supported}")


def _product(value: object) -> str:
    if not isinstance(value, str) or not value.isprintable() or len(value) > LONGEST_PRODUCT:
        raise ValueError(f"product must be a name in quotes, of at most {LONGEST_PRODUCT} characters")
    return value.strip()


def _refuse_if_misplaced(name: str, where: str) -> None:
    if name == "product":
        raise ValueError(f"product belongs above the first section{where}")
    for section, names in SECTIONS.items():
        if name in names:
            raise ValueError(f"{name} belongs in [{section}]{where}")
