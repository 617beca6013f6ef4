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
        """Those facts may be missing that the last release did not write."""
        self.name: str = facts["name"]
        self.product: str = facts["product"]
        self.controller: str = facts["controller"]
        self.setup: str = facts["setup"]  # a word of hex for each command that follows the panel's reset
        self.width: int = facts["width"]
        self.height: int = facts["height"]
        self.madctl: int = facts["madctl"]
        self.memory: "list[int]" = facts.get("memory", [240, 320])  # the controller's columns and rows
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
        self.power: "int | None" = facts.get("power")  # held high, to switch the panel on
        self.keys: "list[str]" = facts["keys"]
        self.key_pins: "list[int]" = facts["key_pins"]
        self.active_high_keys: "list[str]" = facts["active_high_keys"]
        # An analogue stick's x and y at rest, and its dead zone, in percent. The directions' pins are then
        # its axes, and the active-high ones are those that raise the voltage.
        self.stick: "list[int] | None" = facts.get("stick")
        self.buzzer: "int | None" = facts["buzzer"]
        self.led: "list[int] | None" = facts["led"]
        self.led_active_low: bool = facts["led_active_low"]
        self.battery: "int | None" = facts["battery"]
        self.battery_drop_mv: int = facts["battery_drop_mv"]
        self.cable: "list[int] | None" = facts.get("cable")  # TX and RX


def read_board(path: str) -> Board:
    with open(path) as file:
        return Board(json.load(file))
