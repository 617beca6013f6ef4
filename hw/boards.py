"""One board's wiring. The known boards are the files in presets/; a device holds only its own, as JSON."""

import json

from ..engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# The backlight and the LED may share a PWM slice, and so a frequency. Makers dim at 1 to 2 kHz.
LIGHT_HZ = const(1900)


class Board:
    def __init__(self, facts: "dict[str, Any]") -> None:
        self.name: str = facts["name"]
        self.product: str = facts["product"]
        self.controller: str = facts["controller"]
        self.setup: str = facts["setup"]  # a word of hex for each command that follows the panel's reset
        self.width: int = facts["width"]
        self.height: int = facts["height"]
        self.madctl: int = facts["madctl"]
        self.memory: "list[int]" = facts["memory"]  # the controller's columns and rows
        self.offset: "list[int]" = facts["offset"]
        self.invert: bool = facts["invert"]
        self.spi_mhz: int = facts["spi_mhz"]
        self.spi: int = facts["spi"]
        self.sck: int = facts["sck"]
        self.mosi: int = facts["mosi"]
        self.cs: "int | None" = facts["cs"]
        self.dc: int = facts["dc"]
        self.reset: "int | None" = facts["reset"]
        self.backlight: "int | None" = facts["backlight"]
        self.backlight_active_low: bool = facts["backlight_active_low"]
        self.keys: "list[str]" = facts["keys"]
        self.key_pins: "list[int]" = facts["key_pins"]
        self.active_high_keys: "list[str]" = facts["active_high_keys"]
        self.buzzer: "int | None" = facts["buzzer"]
        self.led: "list[int] | None" = facts["led"]
        self.led_active_low: bool = facts["led_active_low"]
        self.battery: "int | None" = facts["battery"]
        self.battery_drop_mv: int = facts["battery_drop_mv"]


def read_board(path: str) -> Board:
    with open(path) as file:
        return Board(json.load(file))
