"""The pins in a board file, and whether the chip can use them so."""

from itertools import combinations
from typing import Any

from .values import DIRECTIONS, KEY_NAMES, Values

_COLOURS = ("red", "green", "blue")


def panel_pin_facts(values: Values) -> dict[str, Any]:
    pins = {name: values.pin(f"panel.{name}") for name in ("sck", "mosi", "dc")}
    if pins["sck"] % 4 != 2:
        raise ValueError(f"panel.sck is GP{pins['sck']}, but SPI's clock is on GP2, 6, 10, 14, 18, 22 or 26")
    bus = pins["sck"] // 8 % 2
    partners = [pin for pin in range(3, 30, 4) if pin // 8 % 2 == bus]
    if pins["mosi"] not in partners:
        choices = ", ".join(f"GP{pin}" for pin in partners)
        raise ValueError(
            f"panel.mosi is GP{pins['mosi']}, but with sck on GP{pins['sck']} it must be one of {choices}"
        )
    optional = {name: values.optional_pin(f"panel.{name}") for name in ("cs", "reset", "backlight")}
    if optional["cs"] is None and optional["reset"] is None:
        raise ValueError("panel.cs is missing. A module that has no CS pin needs panel.reset instead")
    active_low = values.flag("panel.backlight_active_low", False)
    return {"spi": bus, **pins, **optional, "backlight_active_low": active_low}


def key_facts(values: Values) -> dict[str, Any]:
    names = [name for name in KEY_NAMES if values.is_wired(f"keys.{name}")]
    needed = ("a", "b", *(DIRECTIONS if set(names) & set(DIRECTIONS) else ("x", "y")))
    if missing := [name for name in needed if name not in names]:
        raise ValueError(
            f"[keys] lacks {', '.join(missing)}: a board needs a and b, with four directions or x and y"
        )
    high = values.take("keys.active_high", False)
    if isinstance(high, bool):
        high = names if high else []
    if not isinstance(high, list) or any(name not in names for name in high):
        raise ValueError(f'keys.active_high is {high!r}, but must be true, false or keys such as ["a", "b"]')
    return {
        "keys": names,
        "key_pins": [values.pin(f"keys.{name}") for name in names],
        "active_high_keys": [name for name in names if name in high],
    }


def other_pin_facts(values: Values) -> dict[str, Any]:
    led = values.given["extras.led"] if values.is_wired("extras.led") else None
    if led is not None:
        if not isinstance(led, list) or len(led) != len(_COLOURS):
            raise ValueError(f"extras.led is {led!r}, but must be three pins: [red, green, blue]")
        for colour, pin in zip(_COLOURS, led, strict=True):
            values.claim(f"extras.led ({colour})", pin)
    battery = values.optional_pin("extras.battery")
    if battery is not None and battery < 26:
        raise ValueError(f"extras.battery is GP{battery}, but only GP26 to GP29 measure a voltage")
    buzzer = values.optional_pin("extras.buzzer")
    _check_pwm(values, buzzer, [values.optional_pin("panel.backlight"), *(led or ())])
    return {
        "buzzer": buzzer,
        "led": led,
        "led_active_low": values.flag("extras.led_active_low", False),
        "battery": battery,
        "battery_drop_mv": values.number("extras.battery_drop_mv", 0, 1000, 0),
    }


def _check_pwm(values: Values, buzzer: int | None, lights: list[int | None]) -> None:
    """Pins 16 apart share a PWM output, and the two outputs of a slice share a frequency."""
    for pin, other in combinations([pin for pin in (buzzer, *lights) if pin is not None], 2):
        if pin % 16 == other % 16 or (pin == buzzer and pin % 16 // 2 == other % 16 // 2):
            raise ValueError(
                f"{values.users[pin]} (GP{pin}) and {values.users[other]} (GP{other}) "
                "share a PWM slice and would disturb each other: move one of them"
            )
