"""Plays short tunes on a piezo without ever waiting for them."""

from ..engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .system import System

# Hertz of MIDI notes 120 to 131. Each octave below halves them.
_TOP_OCTAVE = const((8372, 8870, 9397, 9956, 10548, 11175, 11840, 12544, 13290, 14080, 14917, 15804))
# A piezo is driven with a short pulse in each cycle. These are its lengths at each volume.
_PULSE_US = const((0, 15, 40, 100))
_NOISE = const(128)  # added to a note: it leaps about in the 16 semitones from there up
_LEAP_MS = const(4)


class Buzzer:
    def __init__(self, system: "System") -> None:
        from machine import PWM, Pin

        self._system = system
        self._pwm = PWM(Pin(system.board.buzzer), freq=440, duty_u16=0)
        self.volume = 2  # from 1 to 3, from the next note on
        self._notes = b""
        self._next = self._started_at = self._length = self._note = 0
        self._luck = 1

    def play(self, notes: bytes) -> None:
        """Start a tune, in place of any other: pairs of a MIDI note (0 is a rest) and a length in 10 ms."""
        self._notes = notes
        self._next = self._length = 0
        self.update()

    def update(self) -> bool:
        """Move on to the next note if it is due, and return whether the tune goes on."""
        if not self._notes:
            return False
        system = self._system
        now = system.ticks_ms()
        if not 0 <= system.ticks_diff(now, self._started_at) < self._length:
            if self._next >= len(self._notes):
                self.stop()
                return False
            self._note = self._notes[self._next]
            if self._note < _NOISE:
                self._sound(self._note)
            self._started_at = now
            self._length = 10 * self._notes[self._next + 1]
            self._next += 2
        left = self._length - system.ticks_diff(now, self._started_at)
        if self._note >= _NOISE:
            self._luck = self._luck * 75 % 65537
            self._sound(self._note - _NOISE + (self._luck >> 4 & 15))
            left = min(left, _LEAP_MS)
        system.rest_limit = min(system.rest_limit, left)
        return True

    def _sound(self, note: int) -> None:
        if not note:
            self._pwm.duty_u16(0)
            return
        hertz = _TOP_OCTAVE[note % 12] >> (10 - note // 12)
        self._pwm.freq(hertz)
        # A million microseconds are about 15 times the full duty.
        self._pwm.duty_u16(min(_PULSE_US[self.volume] * hertz // 15, 0x8000))

    def stop(self) -> None:
        self._notes = b""
        self._pwm.duty_u16(0)
