"""Measures how deep the guest's stack goes, by filling its free part with a pattern and looking later."""

from rp2040py.rp2040 import RAM_START_ADDRESS

from .emulator import Chip

_TOP = 0x2004_2000 - RAM_START_ADDRESS
_BOTTOM = _TOP - 8192
#: Past this depth MicroPython raises an error, and turns off an interrupt's handler.
LIMIT = 8192 - 256
_PATTERN = b"\xa5"
_SP = 13
_MOST_INSTRUCTIONS = 100_000


def mark(chip: Chip) -> None:
    """Forget the depths so far. Nothing may be under way below the stack pointer, as at a rest."""
    free = _TOP - _depth_now(chip) - _BOTTOM
    chip.rp2040.sram[_BOTTOM : _BOTTOM + free] = _PATTERN * free


def deepest(chip: Chip) -> int:
    """Return the most bytes of stack that were in use since the mark."""
    return len(bytes(chip.rp2040.sram[_BOTTOM:_TOP]).lstrip(_PATTERN))


def cost_of_edge(chip: Chip, pin: int, down: bool) -> int:
    """Move a key of a resting chip, and return the bytes of stack that its interrupt adds."""
    core = chip.rp2040.core
    before = _depth_now(chip)
    mark(chip)
    chip.set_key(pin, down)
    has_begun = False
    for _ in range(_MOST_INSTRUCTIONS):
        core.execute_instruction()
        if has_begun and not core.ipsr:
            return deepest(chip) - before
        has_begun = bool(core.ipsr)
    raise TimeoutError(f"GP{pin} raised no interrupt, or its handler never ended")


def _depth_now(chip: Chip) -> int:
    return _TOP - (chip.rp2040.core.registers[_SP] - RAM_START_ADDRESS)
