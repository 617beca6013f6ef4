"""Reads a MicroPython UF2 image, finds its file system area, and writes it out with that area filled."""

import struct
from collections.abc import Iterator
from pathlib import Path

from ..errors import UserError

FLASH_START = 0x1000_0000
SECTOR = 4096
PAGE = 256
RP2040, RP2350_ARM, RP2350_RISCV = 0xE48BFF56, 0xE48BFF59, 0xE48BFF5A
DOWNLOADS = "https://micropython.org/download/?vendor=Raspberry%20Pi"
# The size of the file system in each stock image. It ends where the flash does.
STOCK_STORAGE = {"Pico": 1408 * 1024, "Pico W": 848 * 1024, "Pico 2": 3072 * 1024, "Pico 2 W": 2560 * 1024}

# Two magic numbers, flags, address, payload size, block number, block count, family, payload, magic number.
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_FLASH_WINDOW = 16 * 2**20
_LARGEST_FILE = 2 * _FLASH_WINDOW + SECTOR

# The Pico SDK's "binary info": a table of pointers to tagged facts about the program.
_INFO_START, _INFO_END = struct.pack("<I", 0x7188EBF2), 0xE71AA390
_STRING, _BLOCK_DEVICE = 6, 7
_PROGRAM_VERSION = 0x11A9BC3A
_WRITABLE = 2


class StockImage:
    """A MicroPython image for an RP2040 or RP2350, as micropython.org publishes them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.family = 0
        self.pages: dict[int, bytes] = {}
        self.version = ""
        self.storage = range(0)  # the addresses of the file system
        # An RP2350 image opens with a block of another family, which works around a boot ROM fault.
        self._other_blocks = b""
        self._read_blocks()
        try:
            self._read_binary_info()
        except (KeyError, ValueError):
            self.storage = range(0)
        if not self.storage:
            raise self._refuse("it is not MicroPython, or does not say where its file system lies")

    @property
    def board_name(self) -> str:
        """Which Pico the image is for, told by the size of its file system, or else which chip."""
        is_first = self.family == RP2040
        names = [name for name, size in STOCK_STORAGE.items() if size == len(self.storage)]
        return next(
            (name for name in names if ("2" not in name) == is_first), "RP2040" if is_first else "RP2350"
        )

    def with_storage(self, content: bytes) -> bytes:
        """Return a UF2 file of this image and a file system."""
        pages = {address: page for address, page in self.pages.items() if address not in self.storage}
        # The RP2040's boot ROM can lose a partly filled sector that is not the file's last (erratum E14).
        for sector in {address - address % SECTOR for address in pages}:
            for address in range(sector, sector + SECTOR, PAGE):
                pages.setdefault(address, b"\xff" * PAGE)
        for offset in range(0, len(content), PAGE):
            pages[self.storage.start + offset] = content[offset : offset + PAGE]
        first, second, last = _MAGIC
        return self._other_blocks + b"".join(
            _BLOCK.pack(
                first, second, _HAS_FAMILY, address, PAGE, number, len(pages), self.family, page, last
            )
            for number, (address, page) in enumerate(sorted(pages.items()))
        )

    def _refuse(self, reason: str) -> UserError:
        return UserError(f"cannot use {self.path}: {reason}. Download your board's .uf2 from {DOWNLOADS}")

    def _read_blocks(self) -> None:
        if not self.path.is_file():
            raise self._refuse("there is no such file")
        size = self.path.stat().st_size
        if not 0 < size <= _LARGEST_FILE or size % _BLOCK.size:
            raise self._refuse("it is not a whole UF2 file")
        expected = 0
        for fields in _BLOCK.iter_unpack(self.path.read_bytes()):
            first, second, _, address, length, _, count, family, payload, last = fields
            if (first, second, last) != _MAGIC:
                raise self._refuse("it is not a UF2 file")
            if family not in (RP2040, RP2350_ARM, RP2350_RISCV):
                self._other_blocks += _BLOCK.pack(*fields)
            elif self.family not in (0, family):
                raise self._refuse("it holds programs for several chips")
            elif length != PAGE or address % PAGE or not 0 <= address - FLASH_START < _FLASH_WINDOW:
                raise self._refuse("it is not a program for flash")
            else:
                self.family, expected = family, count
                self.pages[address] = payload[:PAGE]
        if not self.pages:
            raise self._refuse("it is not for a Pico's chip (RP2040 or RP2350)")
        if len(self.pages) != expected:
            raise self._refuse("the file is cut short")

    def _read_binary_info(self) -> None:
        for address in self._binary_info_entries():
            kind, tag = struct.unpack("<H2s", self._read(address, 4))
            if (kind, tag) == (_STRING, b"RP"):
                key, text = struct.unpack("<2I", self._read(address + 4, 8))
                if key == _PROGRAM_VERSION:
                    self.version = self._read(text, 64).partition(b"\0")[0].decode(errors="replace")
            elif (kind, tag) == (_BLOCK_DEVICE, b"MP"):
                _, start, size, _, flags = struct.unpack("<4IH", self._read(address + 4, 18))
                is_in_flash = FLASH_START < start <= FLASH_START + _FLASH_WINDOW - size
                if flags & _WRITABLE and is_in_flash and start % SECTOR == size % SECTOR == 0:
                    self.storage = range(start, start + size)

    def _binary_info_entries(self) -> Iterator[int]:
        head = self._read(FLASH_START, SECTOR)
        start, end, _, marker = struct.unpack(
            "<4I", self._read(FLASH_START + head.index(_INFO_START) + 4, 16)
        )
        if marker == _INFO_END:
            for pointer in range(start, end, 4):
                address = int.from_bytes(self._read(pointer, 4), "little")
                if address - address % PAGE in self.pages:  # the rest are copied to RAM at boot
                    yield address

    def _read(self, address: int, length: int) -> bytes:
        skip = address % PAGE
        pages = range(address - skip, address + length, PAGE)
        return b"".join(self.pages[page] for page in pages)[skip : skip + length]
