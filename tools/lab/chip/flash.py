"""The flash chip: the boot ROM's erase and program routines, taking as long as a Pico's W25Q16JV does."""

import struct

from rp2040py.rp2040 import RAM_START_ADDRESS, RP2040

from ...images.uf2 import PAGE, SECTOR

ERASE_MS = 45.0
PROGRAM_MS = 0.5  # for a page: 0.4 ms in the flash, and 0.1 ms to shift the bytes in

_ERASE, _PROGRAM = 0xE1, 0xE2
_ROUTINES = {b"RE": _ERASE, b"RP": _PROGRAM}
_FUNCTION_TABLE_POINTER = 0x14
_BKPT, _BX_LR = 0xBE00, 0x4770


class Flash:
    """Interrupts are off while MicroPython writes to flash, so time passes here and nothing else happens."""

    def __init__(self, mcu: RP2040) -> None:
        self.erase_ms = ERASE_MS  # the usual time. A worn flash takes up to 400 ms
        self.erases = 0
        self.pages_programmed = 0
        self._mcu = mcu
        rom = memoryview(mcu.bootrom).cast("B")  # type: ignore[arg-type]
        (entry,) = struct.unpack_from("<H", rom, _FUNCTION_TABLE_POINTER)
        while rom[entry]:
            name, address = struct.unpack_from("<2sH", rom, entry)
            if name in _ROUTINES:
                struct.pack_into("<2H", rom, address & ~1, _BKPT | _ROUTINES[name], _BX_LR)
            entry += 4

    def serve(self, breakpoint_code: int) -> bool:
        """Carry out the routine that this breakpoint stands for. Return False if it is not one of ours."""
        mcu = self._mcu
        offset, second, third = (mcu.core.registers[index] for index in range(3))
        if breakpoint_code == _ERASE:
            mcu.flash[offset : offset + second] = b"\xff" * second
            self.erases += second // SECTOR
            mcu.clock.tick(second // SECTOR * self.erase_ms * 1e6)
        elif breakpoint_code == _PROGRAM:
            source = second - RAM_START_ADDRESS
            old, new = mcu.flash[offset : offset + third], mcu.sram[source : source + third]
            # Programming can only clear bits.
            old[:] = (int.from_bytes(old) & int.from_bytes(new)).to_bytes(third)
            self.pages_programmed += third // PAGE
            mcu.clock.tick(third // PAGE * PROGRAM_MS * 1e6)
        return breakpoint_code in (_ERASE, _PROGRAM)
