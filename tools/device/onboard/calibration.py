"""The board's end of `shortfuse calibrate`. It runs at the REPL, after rescue.py, and stores nothing."""

import time

from machine import ADC, PWM, Pin, freq

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .rescue import Panel

_PULL_SECONDS = 0.025  # long enough for a key with a capacitor across it


def show(
    facts: "dict[str, Any]", hertz: int, mhz: int, half_lit: bool, boxes: "list[tuple[int, ...]]"
) -> None:
    """Reset the panel, and paint boxes: x, y, width, height and RGB565."""
    freq(hertz, hertz)  # type: ignore[call-overload]
    panel = Panel(facts)
    panel.spi.init(baudrate=mhz * 1_000_000 + 999_999)
    for box in boxes:
        panel.fill(*box)
    panel.light()
    if half_lit and facts["backlight"] is not None:
        PWM(Pin(facts["backlight"]), freq=1000, duty_u16=0x8000)


def read_pins(numbers: "list[int]") -> "list[list[int]]":
    """Return the pins' levels when weakly pulled up, and when pulled down as they are at power-on."""
    levels = []
    for pull in (Pin.PULL_UP, Pin.PULL_DOWN):
        pins = [Pin(number, Pin.IN, pull) for number in numbers]
        time.sleep(_PULL_SECONDS)
        levels.append([pin() for pin in pins])
    return levels


def read_voltages(numbers: "list[int]") -> "list[int]":
    """Return the voltage at each of these pins, out of 65,535."""
    meters = [ADC(Pin(number)) for number in numbers]
    time.sleep(2 * _PULL_SECONDS)
    return [meter.read_u16() for meter in meters]
