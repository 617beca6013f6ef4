"""The pins in a board file, and whether the chip can use them so."""

from itertools import combinations
from typing import Any

from .values import DIRECTIONS, KEY_NAMES, Values

_COLOURS = ("red", "green", "blue")
_FIRST_ADC_PIN = 26
USUAL_CABLE = [0, 1]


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
    optional = {name: values.optional_pin(f"panel.{name}") for name in ("cs", "reset", "backlight", "power")}
    if optional["cs"] is None and optional["reset"] is None:
        raise ValueError("panel.cs is missing. A module that has no CS pin needs panel.reset instead")
    active_low = values.flag("panel.backlight_active_low", False)
    return {"spi": bus, **pins, **optional, "backlight_active_low": active_low}


def key_facts(values: Values) -> dict[str, Any]:
    wired = [name for name in KEY_NAMES if values.is_wired(f"keys.{name}")]
    stick, axes, rising = _stick(values)
    if stick and (both := [name for name in wired if name in DIRECTIONS]):
        raise ValueError(f"keys.{both[0]} cannot be given beside [stick], which gives the four directions")
    names = [*axes, *wired]
    needed = ("a", "b", *(DIRECTIONS if set(names) & set(DIRECTIONS) else ("x", "y")))
    if missing := [name for name in needed if name not in names]:
        raise ValueError(
            f"[keys] lacks {', '.join(missing)}: a board needs a and b, with four directions or x and y"
        )
    high = values.take("keys.active_high", False)
    if isinstance(high, bool):
        high = wired if high else []
    if not isinstance(high, list) or any(name not in wired for name in high):
        raise ValueError(f'keys.active_high is {high!r}, but must be true, false or keys such as ["a", "b"]')
    return {
        "keys": names,
        "key_pins": [*axes.values(), *(values.pin(f"keys.{name}") for name in wired)],
        "active_high_keys": [name for name in names if name in high + rising],
        "stick": stick,
    }


def _stick(values: Values) -> tuple[list[int] | None, dict[str, int], list[str]]:
    """Return an analogue stick's facts, each direction's pin, and the directions that raise its voltage."""
    if not any(name.startswith("stick.") for name in values.given):
        return None, {}, []
    x, y = (_measuring(name, values.pin(name)) for name in ("stick.x", "stick.y"))
    centre = values.take("stick.centre", [50, 50])
    if (
        not isinstance(centre, list)
        or [type(each) is int and 20 <= each <= 80 for each in centre] != [True] * 2
    ):
        raise ValueError(
            f"stick.centre is {centre!r}, but must be two numbers from 20 to 80, such as [50, 50]"
        )
    travel = 2 * min(*centre, 100 - max(centre))
    dead_zone = values.number("stick.dead_zone", 5, travel * 9 // 10, travel // 2)
    rising = [
        "left" if values.flag("stick.reverse_x", False) else "right",
        "up" if values.flag("stick.reverse_y", False) else "down",
    ]
    return [*centre, dead_zone], dict(zip(DIRECTIONS, (y, y, x, x), strict=True)), rising


def _measuring(name: str, pin: int) -> int:
    if pin < _FIRST_ADC_PIN:
        raise ValueError(f"{name} is GP{pin}, but only GP26 to GP29 measure a voltage")
    return pin


def other_pin_facts(values: Values) -> dict[str, Any]:
    led = values.given["extras.led"] if values.is_wired("extras.led") else None
    if led is not None:
        if not isinstance(led, list) or len(led) != len(_COLOURS):
            raise ValueError(f"extras.led is {led!r}, but must be three pins: [red, green, blue]")
        for colour, pin in zip(_COLOURS, led, strict=True):
            values.claim(f"extras.led ({colour})", pin)
    battery = values.optional_pin("extras.battery")
    if battery is not None:
        _measuring("extras.battery", battery)
    buzzer = values.optional_pin("extras.buzzer")
    _check_pwm(values, buzzer, [values.optional_pin("panel.backlight"), *(led or ())])
    return {
        "buzzer": buzzer,
        "led": led,
        "led_active_low": values.flag("extras.led_active_low", False),
        "battery": battery,
        "battery_drop_mv": values.number("extras.battery_drop_mv", 0, 1000, 0),
        "cable": _cable(values),  # last, as by default it takes only pins that are left
    }


def _cable(values: Values) -> list[int] | None:
    if "extras.cable" not in values.given or values.given["extras.cable"] is True:
        # Nothing is read from MISO, but the panel may drive it.
        taken = [*values.users, values.given.get("panel.miso")]
        return None if any(pin in taken for pin in USUAL_CABLE) else USUAL_CABLE
    if not values.is_wired("extras.cable"):
        return None
    pins = values.given["extras.cable"]
    if not isinstance(pins, list) or len(pins) != 2:
        raise ValueError(f"extras.cable is {pins!r}, but must be two pins, [TX, RX], or false")
    tx, rx = values.claim("extras.cable (TX)", pins[0]), values.claim("extras.cable (RX)", pins[1])
    if tx % 4:
        raise ValueError(f"extras.cable (TX) is GP{tx}, but a UART sends on GP0, 4, 8, 12, 16, 20, 24 or 28")
    partners = [pin for pin in range(1, 30, 4) if (pin + 4) // 8 % 2 == (tx + 4) // 8 % 2]
    if rx not in partners:
        choices = ", ".join(f"GP{pin}" for pin in partners)
        raise ValueError(f"extras.cable (RX) is GP{rx}, but with TX on GP{tx} it must be one of {choices}")
    return [tx, rx]


def _check_pwm(values: Values, buzzer: int | None, lights: list[int | None]) -> None:
    """Pins 16 apart share a PWM output, and the two outputs of a slice share a frequency."""
    for pin, other in combinations([pin for pin in (buzzer, *lights) if pin is not None], 2):
        if pin % 16 == other % 16 or (pin == buzzer and pin % 16 // 2 == other % 16 // 2):
            raise ValueError(
                f"{values.users[pin]} (GP{pin}) and {values.users[other]} (GP{other}) "
                "share a PWM slice and would disturb each other: move one of them"
            )
