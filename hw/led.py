"""An RGB LED on three pins."""

from ..engine.native import const
from .boards import LIGHT_HZ

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .system import System


class Led:
    def __init__(self, system: "System") -> None:
        from machine import PWM, Pin

        self._off = 0xFFFF if system.board.led_active_low else 0
        self._pwms = [PWM(Pin(pin), freq=LIGHT_HZ, duty_u16=self._off) for pin in system.board.led or ()]

    def set(self, red: int, green: int, blue: int) -> None:
        """Show a colour of three levels from 0 to 255. Squaring them matches the panel's colours."""
        self._pwms[0].duty_u16(red * red ^ self._off)
        self._pwms[1].duty_u16(green * green ^ self._off)
        self._pwms[2].duty_u16(blue * blue ^ self._off)
