"""Runs the firmware in a window, with the rig's clock following the real one."""

import time
from collections.abc import Callable, Iterable

from ..hw.system import System
from ..hw.touches import Touches
from .rig import Rig
from .script import Fingers
from .speaker import Speaker
from .system import PowerOff
from .window import Window

_FRAME_SECONDS = 1 / 60
_NAP_SECONDS = 0.004
_LONGEST_LEAP_SECONDS = 0.25  # a dragged window or a closed lid stops the game's clock
_QUICKEST_FINGER_US = 20_000  # key events can arrive all at once, which the driver would take for bounce


class LiveRun:
    def __init__(
        self,
        rig: Rig,
        window: Window,
        steps: Iterable[tuple[str, int]] = (),
        watch: Callable[[], object] | None = None,
    ) -> None:
        self._rig = rig
        self._window = window
        window.touches = Touches(rig.system)
        self._fingers = Fingers(rig, steps)
        self._watch = watch
        self._speaker = Speaker()
        self._shown: object = None
        self._shown_at = self._caught_up_at = time.monotonic()
        self._next_move_us = 0

    def run(self, main: Callable[[System], object]) -> None:
        """Run `main` until the window is closed, or Ctrl-C is typed in the terminal."""
        self._rig.system.rest = self._rest
        try:
            main(self._rig.system)
        except (PowerOff, KeyboardInterrupt):
            pass

    def _rest(self, ms: int) -> None:
        rig = self._rig
        self._catch_up()
        start = rig.clock.us
        if self._watch:
            self._watch()
        self._speaker.sound(rig.circuit.tone())
        while True:
            self._fingers.advance()
            self._show()
            for key, down in self._window.update():
                at = max(self._next_move_us, rig.clock.us)
                rig.set_key(key, down, at - rig.clock.us)
                self._next_move_us = at + _QUICKEST_FINGER_US
            if self._window.closed:
                raise PowerOff
            self._catch_up()
            if rig.clock.us - start >= 1000 * min(ms, rig.system.rest_limit):
                return
            time.sleep(_NAP_SECONDS)

    def _catch_up(self) -> None:
        now = time.monotonic()
        passed = min(now - self._caught_up_at, _LONGEST_LEAP_SECONDS)
        self._caught_up_at = now
        self._rig.circuit.run_until(self._rig.clock.us + round(1e6 * passed))

    def _show(self) -> None:
        panel, led = self._rig.panel, self._rig.circuit.led()
        backlight = panel.backlight if panel.visible else 0
        state = (panel.bytes_received, backlight, led)
        if state != self._shown and time.monotonic() - self._shown_at >= _FRAME_SECONDS:
            self._shown, self._shown_at = state, time.monotonic()
            self._window.show(panel.image(), backlight, led)
