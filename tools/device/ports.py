"""Finds a Pico's serial port, opens it, and tells apart the reasons why that can fail."""

import contextlib
import errno
import os
import string
import sys
from collections.abc import Sequence
from pathlib import Path

import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from ..errors import UserError
from ..images.uf2 import DOWNLOADS

RASPBERRY_PI = 0x2E8A
ENTER_BOOT_LOADER = (
    "hold BOOTSEL while you plug the board in (on a PicoSystem, hold X and press the power button)"
)
INSTALL_MICROPYTHON = (
    f"Download your board's .uf2 from {DOWNLOADS}, {ENTER_BOOT_LOADER}, and copy the file to the drive that "
    "appears."
)
OTHER_FIRMWARES_FILES = "Files that another firmware keeps on the board would be lost."

_MICROPYTHON_PRODUCT = 0x0005
_DEBUG_PROBES = (0x0004, 0x000C)
_BOOTSEL_PRODUCTS = ("0003", "000f")
_USB_DEVICES = Path("/sys/bus/usb/devices")


def find_port(requested: str | None) -> str:
    """Return the port that was asked for, or else the Pico's. With several Picos, ask which."""
    if requested:
        return requested
    ports = sorted(list_ports.comports())
    picos = [port for port in ports if port.vid == RASPBERRY_PI and port.pid not in _DEBUG_PROBES]
    candidates = [port for port in picos if _runs_micropython(port)] or picos
    if not candidates:
        raise _no_board(ports)
    return (candidates[0] if len(candidates) == 1 else _ask(candidates)).device


def explain(port: str, error: BaseException | None) -> UserError:
    """Turn pyserial's failure to open a port into its cause and remedy."""
    # On Windows the cause is only in the text, and "access denied" there means that the port is in use.
    code, text = getattr(error, "errno", None), str(error)
    if code in (errno.EBUSY, errno.EAGAIN) or (code is None and "PermissionError" in text):
        return UserError(
            f"{port} is busy. Close the program that has it open (Thonny, mpremote, a serial monitor or "
            "`shortfuse mirror`) and try again."
        )
    if code in (errno.EACCES, errno.EPERM):
        return UserError(
            f"you have no permission to use {port}. Run `sudo usermod -aG {_group(port)} $USER`, "
            "then log out and in again."
        )
    if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError" in text:
        return UserError(
            f"there is no port {port}. Check the cable, or leave out --port to search for the board."
        )
    return UserError(f"cannot open {port} as a serial port: {text}")


def open_port(port: str, timeout: float) -> serial.Serial:
    """Open a port or a pyserial URL for this program alone."""
    try:
        return serial.serial_for_url(port, baudrate=115200, timeout=timeout, exclusive=True)
    except (OSError, ValueError) as error:
        raise explain(port, error) from None


def describe(port: ListPortInfo) -> str:
    details = (port.manufacturer, port.product, port.serial_number)
    return f"{port.device} ({' '.join(filter(None, details)) or port.description})"


def usb_ports() -> list[ListPortInfo]:
    return [port for port in sorted(list_ports.comports()) if port.vid is not None]


def in_bootsel_mode() -> bool:
    """Return whether a Pico's boot ROM is on the bus. It has no serial port, only a drive."""
    for device in _USB_DEVICES.glob("*"):
        if _text(device / "idVendor") == "2e8a" and _text(device / "idProduct") in _BOOTSEL_PRODUCTS:
            return True
    labels = (_text(drive / "INFO_UF2.TXT") for drive in _drives())
    return any("RPI-RP2" in label or "RP2350" in label for label in labels)


def _runs_micropython(port: ListPortInfo) -> bool:
    return port.pid == _MICROPYTHON_PRODUCT or port.manufacturer == "MicroPython"


def _no_board(ports: Sequence[ListPortInfo]) -> UserError:
    if in_bootsel_mode():
        return UserError(
            "the board is in BOOTSEL mode. If it has MicroPython, plug it in again without holding the "
            f"button. If not, download its .uf2 from {DOWNLOADS} and copy that to the drive that appears. "
            f"{OTHER_FIRMWARES_FILES}"
        )
    others = [describe(port) for port in ports if port.vid is not None]
    return UserError(
        "no board found. Plug it in with a USB cable that carries data: some only charge. "
        f"A board without MicroPython may not show up. {INSTALL_MICROPYTHON} {OTHER_FIRMWARES_FILES}"
        + (f"\nIf one of these is your board, name it with --port: {', '.join(others)}" if others else "")
    )


def _ask(ports: Sequence[ListPortInfo]) -> ListPortInfo:
    choices = {str(number): port for number, port in enumerate(ports, 1)}
    menu = "\n".join(f"  {number}. {describe(port)}" for number, port in choices.items())
    if sys.stdin.isatty():
        print(f"Several boards are plugged in:\n{menu}")
        with contextlib.suppress(EOFError):
            while (answer := input(f"Which one (1-{len(ports)})? ").strip().rstrip(".")) not in choices:
                pass
            return choices[answer]
    raise UserError(f"several boards are plugged in. Name one with --port:\n{menu}")


def _drives() -> list[Path]:
    if os.name == "nt":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    places = ("Volumes/R*", "media/R*", "media/*/R*", "run/media/*/R*")
    return [drive for place in places for drive in Path("/").glob(place)]


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""


def _group(port: str) -> str:
    """Return the group that owns a port: dialout on Debian, uucp on Arch."""
    try:
        group = Path(port).group()
    except (OSError, KeyError, NotImplementedError):
        return "dialout"
    return "dialout" if group == "root" else group
