"""Presses keys at exact times, bounce included, even while a flash erase has stopped the processor.

A press lasts 30 ms, and its contact flips 0.1, 0.3, 0.7 and 1.2 ms after it closes and after it opens.
"""

# PIO's assembler supplies its own names:
# ruff: noqa: F821
# mypy: ignore-errors

import rp2
from machine import Pin, mem32
from micropython import const

_HOLD_US = const(30_000)
_TICK_US = const(100)  # every time is a multiple of this
_EMULATOR = 0x4006_8000  # where the RP2040 has nothing
_RELEASE_TICKS = const(13)
_LOOP_TICKS = const(3)


class EmulatedFingers:
    """Asks the emulator, which would run at half speed if it had to step PIO."""

    def __init__(self, pins: "list[int]") -> None:
        self._pins = pins

    def press(self, key: int, after_us: int, count: int = 1, period_us: int = 0) -> None:
        mem32[_EMULATOR] = self._pins[key]
        mem32[_EMULATOR] = count
        mem32[_EMULATOR] = period_us
        mem32[_EMULATOR] = after_us

    def erased_us(self) -> int:
        """Return how long erases have stopped the chip."""
        return mem32[_EMULATOR]

    def close(self) -> None:
        pass


class PioFingers:
    """A state machine for each key pulls its pin to ground and lets go, just as the switch does."""

    def __init__(self, pins: "list[int]") -> None:
        self._pins = pins
        self._machines = [
            rp2.StateMachine(index, _presses, freq=1_000_000 // _TICK_US, set_base=Pin(pin))
            for index, pin in enumerate(pins)
        ]
        for machine in self._machines:
            machine.active(1)

    def press(self, key: int, after_us: int, count: int = 1, period_us: int = 0) -> None:
        """Start `count` presses, the first after at least 600 us. The key must be at rest."""
        machine = self._machines[key]
        machine.put(count - 1)
        machine.put(after_us // _TICK_US - 6)
        machine.put(max(0, (period_us - _HOLD_US) // _TICK_US - _RELEASE_TICKS - _LOOP_TICKS))

    def erased_us(self) -> int:
        return 0  # a board cannot tell

    def close(self) -> None:
        for machine, pin in zip(self._machines, self._pins):
            machine.active(0)
            Pin(pin, Pin.IN, Pin.PULL_UP)


@rp2.asm_pio(set_init=rp2.PIO.IN_LOW)
def _presses():
    """Takes the number of presses, the wait before the first, and the gap between them."""
    pull()
    mov(x, osr)
    pull()
    mov(y, osr)
    pull()
    label("gap")
    jmp(y_dec, "gap")
    set(pindirs, 1)
    set(pindirs, 0)[1]
    set(pindirs, 1)[3]
    set(pindirs, 0)[4]
    set(pindirs, 1)
    set(y, 10)
    label("hold")
    jmp(y_dec, "hold")[25]
    set(pindirs, 0)
    set(pindirs, 1)[1]
    set(pindirs, 0)[3]
    set(pindirs, 1)[4]
    set(pindirs, 0)
    mov(y, osr)
    jmp(x_dec, "gap")
