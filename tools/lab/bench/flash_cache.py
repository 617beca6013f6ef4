"""The emulated chip with a model of the cache through which an RP2040 runs code from flash.

The cache holds 16 KB, in sets of two lines of 8 bytes. The model evicts the line that was used less lately.
"""

from collections.abc import Sequence

from ..chip.handheld import Handheld

LINE_BYTES = 8
SETS = 16 * 1024 // LINE_BYTES // 2
# A quad read of one line takes 28 clocks of the flash, which runs at half the processor's speed: 6 for the
# address, 2 for the mode, 4 of waiting and 16 for the data.
MISS_CYCLES = 56
_CYCLE_NANOS = 8
_FLASH = 0x10  # the top byte of its addresses
_PC = 15


class Cache:
    def __init__(self) -> None:
        self._newer = [-1] * SETS
        self._older = [-1] * SETS

    def misses(self, address: int) -> bool:
        """Read from an address, and tell whether that had to wait for the flash."""
        line = address // LINE_BYTES
        at = line % SETS
        if address >> 24 != _FLASH or self._newer[at] == line:
            return False
        is_miss = self._older[at] != line
        self._older[at], self._newer[at] = self._newer[at], line
        return is_miss


def addresses_read(opcode: int, registers: Sequence[int]) -> Sequence[int]:
    """Return where a Thumb instruction is about to load from, the stack aside."""
    kind = opcode >> 11
    if kind == 0b01001:  # a literal
        return ((registers[_PC] + 4 & ~3) + 4 * (opcode & 0xFF),)
    if kind == 0b01011 or opcode >> 9 == 0b0101011:  # a register plus a register
        return (registers[opcode >> 3 & 7] + registers[opcode >> 6 & 7] & 0xFFFFFFFF,)
    if kind in (0b01101, 0b01111, 0b10001):  # a register plus so many words, bytes or halves
        size = 4 if kind == 0b01101 else 1 if kind == 0b01111 else 2
        return (registers[opcode >> 3 & 7] + size * (opcode >> 6 & 31),)
    if kind == 0b11001:  # several words
        start = registers[opcode >> 8 & 7]
        return range(start, start + 4 * (opcode & 0xFF).bit_count(), 4)
    return ()


class CachedHandheld(Handheld):
    """While it has a `cache`, each miss stops the processor. The wire and DMA go on meanwhile."""

    cache: Cache | None = None

    def run(self, ms: float) -> None:
        cache, core, tick = self.cache, self.rp2040.core, self.clock.tick
        if not cache or core.waiting:
            super().run(ms)
            return
        registers, read, misses = core.registers, self.rp2040.read_uint16, cache.misses
        end = self.clock.nanos + ms * 1e6
        while self.cache and not core.waiting and self.clock.nanos < end:
            pc = registers[_PC] & ~1
            opcode = read(pc)
            missed = int(misses(pc))
            if opcode >= 0xE800:  # the first half of two
                missed += misses(pc + 2)
            elif opcode >= 0x4800:
                missed += sum(map(misses, addresses_read(opcode, registers)))
            tick((core.execute_instruction() + missed * MISS_CYCLES) * _CYCLE_NANOS)
