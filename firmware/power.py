"""Saves the battery: dims the panel when nothing has happened for a while, then puts it to sleep."""

from ..engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..hw.display import Display
    from ..hw.led import Led

_DIM_MS = const(45_000)
_SLEEP_MS = const(150_000)


class Power:
    def __init__(self, display: "Display", led: "Led | None", can_dim: bool = True) -> None:
        self._can_dim = can_dim
        self._display = display
        self._led = led
        self._glow = bytes(3)
        self._level = -1  # of the backlight, which stays dark until the first picture is up
        self.brightness = 100
        self.idle_ms = 0

    def rouse(self) -> bool:
        """Note a press, and tell whether it only woke the panel."""
        self.idle_ms = 0
        return self._level == 0

    def is_dimmed(self) -> bool:
        return self._can_dim and self.idle_ms >= _DIM_MS

    def update(self, elapsed: int, busy: bool) -> None:
        self.idle_ms = 0 if busy else min(self.idle_ms + elapsed, _SLEEP_MS)
        level = self.brightness
        if self.is_dimmed():
            level = level // 2 if self.idle_ms < _SLEEP_MS else 0
        if level == self._level:
            return
        self._level = level
        if level:
            self._display.set_backlight(level)
        else:
            self._display.sleep()
        self.glow(self._glow)

    def glow(self, rgb: bytes) -> None:
        """Set the LED, which goes out while the panel sleeps."""
        self._glow = rgb
        if self._led:
            lit = self._level > 0
            self._led.set(rgb[0] * lit, rgb[1] * lit, rgb[2] * lit)
