"""A rig that presses keys by their pins, and notes when things happen."""

from time import sleep_ms, ticks_add, ticks_diff, ticks_us

from micropython import const

from .fingers import EmulatedFingers, PioFingers
from .rig import BACK, Rig

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_KEY_AT_REST_US = const(55_000)  # after a press of 30 ms
_LOST_AFTER_US = const(5_000_000)


class Stopwatch(Rig):
    def __init__(self, job: "Any") -> None:
        start = ticks_us()
        super().__init__(job)
        self.start_us = ticks_diff(ticks_us(), start)
        self.intents = [intent for intent in range(1, BACK + 1) if self.key_for(intent) >= 0]
        pins = [self.system.board.key_pins[self.key_for(intent)] for intent in self.intents]
        self.fingers = (EmulatedFingers if job["emulated"] else PioFingers)(pins)
        self.intent = 0  # the latest that the firmware was given
        self.rest = 0  # what its latest step asked for, in ms
        self.sent = False  # whether that step sent anything
        self.sent_at = self.due_at = ticks_us()
        #: The longest that the picture has stood still, by what was going on.
        self.stills: "dict[str, int]" = {}
        self._doing = ""
        self._still_since = self._clock()
        self._still_us = self._longest_us = 0
        self._pressed_at = [ticks_add(ticks_us(), -_KEY_AT_REST_US)] * len(self.intents)
        self._chance = 1
        self._send = self.console.display.send
        self._flush = self.canvas.flush
        # On the class, as one more attribute would change how quickly the canvas finds its methods.
        type(self.canvas).flush = lambda _, screen: self._note_flush(screen)
        self.poll, self.buttons.poll = self.buttons.poll, self.note_intent

    def step(self) -> None:
        self.intent = 0
        self.sent = False
        if self._doing:
            self._still_since = ticks_add(self._clock(), -self._still_us)
        self.rest = self.console.step(False)
        if self._doing:
            still_us = self._note_still()
            self._still_us = 0 if self.rest else still_us

    def watch(self, doing: str) -> None:
        """From now on, note how long the picture stands still under this name. "" stops it."""
        if self._doing:
            self.stills[self._doing] = max(self.stills.get(self._doing, 0), self._longest_us)
        self._doing = doing
        self._still_us = self._longest_us = 0
        self.console.display.send = self._note_send if doing else self._send

    def time(self, route: "Any", *arguments: object) -> int:
        """Return the microseconds until the screen that a route leads to is on the panel."""
        start = ticks_us()
        self.go(route, *arguments)
        return int(ticks_diff(self.sent_at, start))

    def press(self, intent: int) -> int:
        """Press a key by its pin. Return the microseconds until the last pixel, or 0 if none was sent."""
        key = self.intents.index(intent)
        while 0 <= ticks_diff(ticks_us(), self._pressed_at[key]) < _KEY_AT_REST_US:
            sleep_ms(10)  # cheaper to emulate than the firmware's own rest, which wakes every millisecond
        self._chance = self._chance * 75 % 65537
        after_us = 2500 + self._chance % 50 * 100
        self.due_at = self._pressed_at[key] = ticks_add(ticks_us(), after_us)
        self.fingers.press(key, after_us)
        self.step()
        while not self.intent:
            if ticks_diff(ticks_us(), self.due_at) > _LOST_AFTER_US:
                raise RuntimeError("a press never arrived: is a key held down?")
            self.system.idle(self.rest)
            self.step()
        while self.console.is_changing_screens:
            self.step()
        return int(ticks_diff(self.sent_at, self.due_at)) if self.sent else 0

    def settle(self) -> None:
        """Idle long enough for the firmware to save and to collect its garbage."""
        self.step()
        while self.console.store.job:
            self.step()
        sleep_ms(500)
        self.step()

    def redraw(self) -> int:
        """Return the microseconds that the top screen takes to draw and send whole."""
        screen = self.screen
        start = ticks_us()
        self.canvas.mark_all()
        self._flush(screen)
        return int(ticks_diff(ticks_us(), start))

    def note_intent(self) -> int:
        self.intent = int(self.poll())
        return self.intent

    def _clock(self) -> "Any":
        """Return microseconds that leave out erases."""
        return ticks_add(ticks_us(), -self.fingers.erased_us())

    def _note_still(self) -> int:
        still_us = int(ticks_diff(self._clock(), self._still_since))
        self._longest_us = max(self._longest_us, still_us)
        return still_us

    def _note_send(self, x: int, y: int, width: int, height: int, goes_on: bool) -> None:
        self._note_still()
        self._send(x, y, width, height, goes_on)
        self._still_since = self._clock()

    def _note_flush(self, screen: object) -> bool:
        self.sent = bool(self._flush(screen))
        if self.sent:
            self.sent_at = ticks_us()
        elif self._doing:  # the loop had its chance to draw, so nothing was kept waiting
            self._note_still()
            self._still_since = self._clock()
        return self.sent
