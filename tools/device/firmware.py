"""Decides whether a board's MicroPython can run the game."""

from typing import NamedTuple

from ...hw.boards import Board
from ...hw.wires import wires
from ..errors import UserError
from ..images.uf2 import DOWNLOADS, STOCK_STORAGE
from .onboard.facts import OLDEST, unfit
from .ports import INSTALL_MICROPYTHON

NEWEST_KNOWN = (1, 29)
_OLDEST_FOR_AGENT = (1, 17)
_RADIO_PINS = (23, 24, 25, 29)


class NeedsOtherFirmware(UserError):
    """The board's firmware has to be replaced."""


class Firmware(NamedTuple):
    name: str
    version: tuple[int, ...]
    platform: str
    machine: str
    mpy: int
    free_memory: int
    storage_bytes: int = 0
    unique_id: tuple[int, ...] = ()

    def __str__(self) -> str:
        name = "MicroPython" if self.name == "micropython" else self.name
        return f"{name} {dotted(self.version)} on {self.machine or self.platform}"

    @property
    def files_reachable(self) -> bool:
        """Whether the agent runs here. It asks less than the game does, so saves can always be got out."""
        return self.name == "micropython" and self.version >= _OLDEST_FOR_AGENT

    @property
    def stock_image_keeps_files(self) -> bool:
        """Whether the file system lies where a stock image looks. If it finds none, it formats one there."""
        board = self.machine.partition(" with ")[0].replace("Pico2", "Pico 2")
        stock = {f"Raspberry Pi {name}": size for name, size in STOCK_STORAGE.items()}
        return self.name == "micropython" and stock.get(board) == self.storage_bytes

    @property
    def is_rp2350(self) -> bool:
        return "RP2350" in self.machine

    @property
    def _unfit(self) -> str:
        return unfit(self.name, self.version, self.platform, self.mpy)

    def check_files_reachable(self) -> None:
        if not self.files_reachable:
            self.check()

    def check(self) -> None:
        if self._unfit == "not-pico":
            raise UserError(f"the board runs {self}, but Short Fuse needs a Pico, Pico W or Pico 2.")
        if remedy := self._why_replace():
            raise NeedsOtherFirmware(f"{remedy}\n{self._fate_of_files()}")

    def check_pins(self, board: Board) -> None:
        check_pins(board, self.machine)

    def _why_replace(self) -> str:
        if self._unfit == "not-micropython":
            return f"the board runs {self}, not MicroPython. {INSTALL_MICROPYTHON}"
        if self._unfit == "old":
            return (
                f"the board's firmware is too old: it is {self}, and Short Fuse needs {dotted(OLDEST)} or "
                f"later. {INSTALL_MICROPYTHON}"
            )
        if self._unfit == "risc-v":
            return (
                f"the board runs {self}, which cannot load ARM code. On a Pico 2, install the ARM build of "
                f"MicroPython, not the RISC-V one, from {DOWNLOADS}"
            )
        if self._unfit == "newer":
            return (
                f"the board runs {self}, which loads compiled code in a newer format than this Short Fuse "
                f"writes. Update Short Fuse, or install MicroPython {dotted(NEWEST_KNOWN)} from {DOWNLOADS}"
            )
        return ""

    def _fate_of_files(self) -> str:
        if self.stock_image_keeps_files and self.is_rp2350:
            return "Copying any .uf2 file to a Pico 2 can damage the files that it holds."
        if self.stock_image_keeps_files:
            return "Files on the board are kept, if you take the image for this same board."
        how = "`shortfuse backup --all DIR`" if self.files_reachable else "that firmware's own tools"
        return (
            "Warning: this firmware keeps its files where the stock image does not look, so every file on "
            f"the board would be lost. Copy them off first, with {how}."
        )


def radio_pins(board: Board) -> list[int]:
    """Return the board's pins that belong to the radio on a Pico W. The battery gauge can share its pin."""
    return [pin for pin in wires(board) if pin in _RADIO_PINS and pin != board.battery]


def check_pins(board: Board, machine: str) -> None:
    if (taken := radio_pins(board)) and "W" in machine.split():
        raise UserError(
            f"{board.name} uses GP{taken[0]}, which on a {machine} belongs to the radio. "
            "Name your board with --board."
        )


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
