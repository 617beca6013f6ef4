"""A model of a panel's controller and its glass: it knows only the bytes and levels on its wires.

It allocates nothing while it decodes, so that it can sit in a measured MicroPython heap.
"""

import binascii
import hashlib

from ..hw.controllers import (
    BLUE_FIRST,
    CASET,
    COLMOD,
    CONTROLLERS,
    DISPOFF,
    DISPON,
    INVOFF,
    INVON,
    MADCTL,
    MIRROR_COLUMNS,
    MIRROR_ROWS,
    NORON,
    RAMWR,
    RASET,
    SCAN_UPWARDS,
    SLPIN,
    SLPOUT,
    SWAP_AXES,
    SWRESET,
    VSCRDEF,
    VSCSAD,
)
from .runs import copy_run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from PIL.Image import Image

    from ..hw.boards import Board

# Named, because MicroPython would build a tuple of variables afresh at each use.
_SLEEP = (SLPIN, SLPOUT)
_INVERSION = (INVOFF, INVON)
_SWITCH = (DISPOFF, DISPON)
_WINDOW = (CASET, RASET)
_OTHERS = (CASET, RASET, MADCTL, COLMOD, NORON, VSCRDEF, VSCSAD)
_MOST_PARAMETERS = 16
_NOISE_BYTES = 1018
_MOST_FAULTS = 20

_SIDEWAYS = MIRROR_COLUMNS | SWAP_AXES
# The first column and row of the controller's memory that the known boards' glass shows.
_GLASS = {(240, 240): (0, 0), (240, 135): (52, 40), (320, 240): (0, 0), (160, 128): (0, 0)}
# How each maker mounts the glass, as the MADCTL under which it reads upright.
_MOUNTS = {
    "waveshare-1.3": _SIDEWAYS,
    "waveshare-1.14": _SIDEWAYS,
    "waveshare-2": _SIDEWAYS,
    "pico-display": _SIDEWAYS,
    "pico-display-2": _SIDEWAYS,
    "pico-display-2.8": _SIDEWAYS,
    "pico-explorer": 0,
    "picosystem": 0,
    "pico-gameboy": 0,
    "picopad": _SIDEWAYS,
    "sprig": _SIDEWAYS,
}


def _first_shown(board: "Board") -> "tuple[int, int]":
    """Return the first column and row of the memory that a board's glass shows."""
    if board.name in _MOUNTS:
        return _GLASS[board.width, board.height]
    madctl = board.madctl
    row, column = board.offset if madctl & SWAP_AXES else reversed(board.offset)
    return (
        board.memory[0] - board.height - column if madctl & MIRROR_COLUMNS else column,
        board.memory[1] - board.width - row if madctl & MIRROR_ROWS else row,
    )


class Panel:
    def __init__(self, board: "Board", now_us: "Callable[[], float]") -> None:
        self.width = board.width
        self.height = board.height
        self.picture = bytearray(2 * self.width * self.height)  # RGB565, high byte first, as a player sees it
        self.bytes_received = 0
        self.backlight = 0.0 if board.backlight is not None else 1.0  # the share of the time that it is lit
        self.faults: "list[str]" = []  # what a real panel would have taken badly
        self._now_us = now_us
        # Only its builder knows how a home-made board is mounted, and which way its glass is inverted.
        self._mount = _MOUNTS.get(board.name, board.madctl)
        self._wants_inversion = board.controller == "st7789" if board.name in _MOUNTS else board.invert
        self._wants_bgr = board.name not in _MOUNTS and bool(board.madctl & BLUE_FIRST)
        self._first_column, self._first_row = _first_shown(board)
        self._columns, self._rows = board.memory
        self._controller = board.controller
        self._lengths = CONTROLLERS[board.controller].registers
        self.registers = {code: bytearray(length) for code, length in self._lengths.items()}  # as last set
        self._parameters = bytearray(_MOST_PARAMETERS)
        self._split_pixel = bytearray(2)
        noise = b"".join(hashlib.sha256(bytes((index,))).digest() for index in range(_NOISE_BYTES // 32 + 1))
        for at in range(0, len(self.picture), _NOISE_BYTES):
            copy_run(self.picture, at // 2, 1, noise, 0, min(_NOISE_BYTES, len(self.picture) - at) // 2)
        self._noise = noise[:8]
        self.reset()
        self._changed_at = now_us() - 1_000_000

    def reset(self) -> None:
        """Take the end of a pulse on the reset pin. The memory keeps what it holds."""
        self.asleep = True
        self._on = self._inverted = self._rgb565 = self._is_split = False
        self._command = self._count = 0
        self._scroll_top = self._scroll_rows = 0
        self.shift_x = self.shift_y = 0  # how far `picture` is seen moved, wrapping round
        self._left = self._top = self._x = self._y = 0
        self._right, self._bottom = self._columns - 1, self._rows - 1
        self._changed_at = self._now_us()
        self._set_madctl(0)
        for register in self.registers.values():
            register[:] = bytes(len(register))

    def set_backlight(self, share: float) -> None:
        was_visible = self.visible
        self.backlight = share
        self._check_first_sight(was_visible)

    def fault(self, message: str) -> None:
        if len(self.faults) < _MOST_FAULTS:
            self.faults.append(message)

    def receive(self, is_data: int, data: "bytes | bytearray | memoryview", length: int = -1) -> None:
        """Take bytes that arrived with CS low and DC at one level. They may be split anywhere."""
        if length < 0:
            length = len(data)
        self.bytes_received += length
        if is_data and self._command == RAMWR:
            self._take_pixels(data, length)
            return
        for index in range(length):
            if is_data:
                self._take_parameter(data[index])
            else:
                self._take_command(data[index])

    @property
    def visible(self) -> bool:
        return self._on and not self.asleep and self.backlight > 0

    def digest(self) -> str:
        """Return a hash of the picture, lit or not: the same on every runtime."""
        digest = hashlib.sha256(self.picture)
        digest.update(bytes((self._is_negative(), self._is_bgr())))
        if self.shift_x or self.shift_y:
            digest.update(str((self.shift_x, self.shift_y)).encode())
        return binascii.hexlify(digest.digest()).decode()[:16]

    def image(self) -> "Image":
        """Return the picture, lit or not. Only on CPython."""
        from PIL import Image, ImageChops

        swapped = bytearray(len(self.picture))
        swapped[0::2], swapped[1::2] = self.picture[1::2], self.picture[0::2]
        layout = "RGB;16" if self._is_bgr() else "BGR;16"  # Pillow names the lowest bits first
        image = Image.frombytes("RGB", (self.width, self.height), bytes(swapped), "raw", layout)
        if self.shift_x or self.shift_y:
            image = ImageChops.offset(image, self.shift_x, self.shift_y)
        return ImageChops.invert(image) if self._is_negative() else image

    def _check_first_sight(self, was_visible: bool) -> None:
        if self.visible and not was_visible:
            for index in range(len(self._noise)):
                if self.picture[index] != self._noise[index]:
                    return
            self.fault("the panel was lit before the first frame")

    def _is_negative(self) -> bool:
        return self._inverted != self._wants_inversion

    def _is_bgr(self) -> bool:
        return bool(self._madctl & BLUE_FIRST) != self._wants_bgr

    def _take_command(self, command: int) -> None:
        waited = self._now_us() - self._changed_at
        if waited < 5_000:
            self.fault("command 0x%02X came within 5 ms of a reset or a change of sleep" % command)
        if self._count != self._lengths.get(self._command, self._count):
            self.fault("register 0x%02X was given %d bytes" % (self._command, self._count))
        was_visible = self.visible
        self._command = command
        self._count = 0
        if command == RAMWR:
            self._x, self._y = self._left, self._top
            self._is_split = False
            if not self._rgb565:
                self.fault("pixels were sent without the 16-bit colour mode")
                self._command = 0
        elif command == SWRESET:
            self.reset()
        elif command in _SLEEP:
            if waited < 120_000:
                self.fault("command 0x%02X came within 120 ms of a reset or a change of sleep" % command)
            self.asleep = command == SLPIN
            self._changed_at = self._now_us()
        elif command in _INVERSION:
            self._inverted = command == INVON
        elif command in _SWITCH:
            self._on = command == DISPON
        elif command not in _OTHERS and command not in self._lengths:
            self.fault("command 0x%02X is not modelled for an %s" % (command, self._controller))
        self._check_first_sight(was_visible)

    def _take_parameter(self, byte: int) -> None:
        if self._count == _MOST_PARAMETERS:
            return
        given = self._parameters
        given[self._count] = byte
        if self._count < self._lengths.get(self._command, 0):
            self.registers[self._command][self._count] = byte
        self._count += 1
        if self._command == MADCTL and self._count == 1:
            self._set_madctl(byte)
        elif self._command == COLMOD and self._count == 1:
            self._rgb565 = byte & 7 == 5
        elif self._command == VSCRDEF and self._count == 6:
            self._scroll_top, self._scroll_rows = given[0] << 8 | given[1], given[2] << 8 | given[3]
            if self._scroll_top + self._scroll_rows + (given[4] << 8 | given[5]) != self._rows:
                self.fault("the parts of a scroll did not add up to the memory")
        elif self._command == VSCSAD and self._count == 2:
            self._scroll((given[0] << 8 | given[1]) - self._scroll_top)
        elif self._count == 4 and self._command in _WINDOW:
            first, last = given[0] << 8 | given[1], given[2] << 8 | given[3]
            is_across = self._command == CASET
            if (
                not first
                <= last
                < (self._rows if is_across == bool(self._madctl & SWAP_AXES) else self._columns)
            ):
                self.fault("a window lay outside the panel's memory")
            elif is_across:
                self._left, self._right = first, last
            else:
                self._top, self._bottom = first, last

    def _scroll(self, by: int) -> None:
        """Start the scan so many rows on. Only a scroll of just the glass is modelled."""
        is_sideways, is_upwards = self._mount & SWAP_AXES, bool(self._madctl & SCAN_UPWARDS)
        rows = self.width if is_sideways else self.height
        top = self._rows - rows - self._first_row if is_upwards else self._first_row
        if self._scroll_top != top or self._scroll_rows != rows or not 0 <= by < rows:
            self.fault("a scroll would have shown memory that lies beyond the glass")
        by = by if by < rows // 2 else by - rows
        by = by if is_upwards != bool(self._mount & MIRROR_ROWS) else -by
        self.shift_x = by if is_sideways else 0
        self.shift_y = 0 if is_sideways else by

    def _set_madctl(self, madctl: int) -> None:
        """Work out where an address lands: its offset from the glass, and its steps through the picture."""
        self._madctl = madctl
        mount = self._mount
        columns, rows = (self.height, self.width) if mount & SWAP_AXES else (self.width, self.height)
        column_step, row_step = (self.width, 1) if mount & SWAP_AXES else (1, self.width)
        first_column = (
            self._columns - columns - self._first_column if madctl & MIRROR_COLUMNS else self._first_column
        )
        first_row = self._rows - rows - self._first_row if madctl & MIRROR_ROWS else self._first_row
        self._origin = 0
        if (madctl ^ mount) & MIRROR_COLUMNS:
            self._origin += (columns - 1) * column_step
            column_step = -column_step
        if (madctl ^ mount) & MIRROR_ROWS:
            self._origin += (rows - 1) * row_step
            row_step = -row_step
        along_row, along_column = (first_column, columns, column_step), (first_row, rows, row_step)
        self._x_first, self._x_size, self._x_step = along_column if madctl & SWAP_AXES else along_row
        self._y_first, self._y_size, self._y_step = along_row if madctl & SWAP_AXES else along_column

    def _take_pixels(self, data: "bytes | bytearray | memoryview", length: int) -> None:
        start = 0
        if self._is_split and length:
            self._split_pixel[1] = data[0]
            self._is_split = False
            self._take_pixels(self._split_pixel, 2)
            start = 1
        while length - start > 1:
            # `min` and `max` would double the time of this loop.
            count, room = (length - start) >> 1, self._right + 1 - self._x
            count = count if count < room else room
            x = self._x - self._x_first
            y = self._y - self._y_first
            first = x if x > 0 else 0
            shown = (x + count if x + count < self._x_size else self._x_size) - first
            if shown > 0 and 0 <= y < self._y_size:
                at = self._origin + first * self._x_step + y * self._y_step
                copy_run(self.picture, at, self._x_step, data, start + 2 * (first - x), shown)
            start += 2 * count
            self._x += count
            if self._x > self._right:
                self._x = self._left
                self._y = self._y + 1 if self._y < self._bottom else self._top
        if start < length:
            self._split_pixel[0] = data[start]
            self._is_split = True
