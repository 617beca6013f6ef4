"""A gauge for one lithium cell, read through a divider of three to one."""

from ..engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .system import System

_VSYS_PIN = const(29)
_RADIO_SELECT_PIN = const(25)
_EMPTY_MV = const(3300)
_FULL_MV = const(4100)


class Battery:
    def __init__(self, system: "System") -> None:
        from machine import ADC, Pin

        pin = system.board.battery
        if pin == _VSYS_PIN and " W " in system.chip:
            # On a Pico W this pin is the radio's clock too, and sees VSYS only with the radio deselected.
            Pin(_RADIO_SELECT_PIN, Pin.OUT, value=1)
        self._drop_mv = system.board.battery_drop_mv
        self._adc = ADC(Pin(pin))

    def percent(self) -> int:
        total = 0
        for _ in range(16):
            total += self._adc.read_u16() >> 4
        millivolts = (total * 9900 >> 16) + self._drop_mv
        return max(0, min(100, (millivolts - _EMPTY_MV) * 100 // (_FULL_MV - _EMPTY_MV)))
