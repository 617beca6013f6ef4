"""`shortfuse mirror`: a device's screen in the simulator's window, and its keys on this keyboard."""

import argparse
import contextlib
import time

import serial

from ...sim.mirror_link import MirrorLink, OtherVersion
from ..boards import BOARD_NAMES, load_board
from ..device.ports import find_port, open_port
from ..errors import UserError
from .window_options import add_window_size, require_display

_FIRST_ANSWER_SECONDS = 8
_READ_SECONDS = 0.004
_FRAME_SECONDS = 1 / 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help="the board's serial port (default: search for it)")
    add_window_size(parser)


def run(args: argparse.Namespace) -> None:
    require_display("Run `shortfuse mirror` from a desktop.")
    name = find_port(args.port)
    link = MirrorLink()
    with open_port(name, _READ_SECONDS) as port:
        port.write_timeout = 2
        try:
            _wait_for_answer(port, link, name)
            _show(port, link, args)
        except OtherVersion:
            raise UserError("the board runs another version of Short Fuse. Run `shortfuse flash`.") from None
        except OSError:
            raise UserError(f"lost the board on {name}: it was unplugged or reset.") from None
        finally:
            with contextlib.suppress(OSError):
                port.write(link.goodbye())


def _exchange(port: serial.Serial, link: MirrorLink) -> None:
    received = port.read(1)
    while port.in_waiting and len(received) < 4096:
        received += port.read(port.in_waiting)
    if unsent := link.exchange(received, time.monotonic()):
        port.write(unsent)


def _wait_for_answer(port: serial.Serial, link: MirrorLink, name: str) -> None:
    deadline = time.monotonic() + _FIRST_ANSWER_SECONDS
    while not link.answering:
        if time.monotonic() > deadline:
            raise UserError(
                f"Short Fuse is not running on {name}. Unplug the board and plug it in again, "
                "or install the game with `shortfuse flash`."
            )
        _exchange(port, link)


def _show(port: serial.Serial, link: MirrorLink, args: argparse.Namespace) -> None:
    from ...sim.window import Window

    product = load_board(link.name).product if link.name in BOARD_NAMES else link.name
    with contextlib.closing(Window(product, (link.width, link.height), link.keys, args.scale)) as window:
        if args.full_screen:
            window.set_full_screen(True)
        shown, shown_at = None, 0.0
        while not window.closed:
            _exchange(port, link)
            state = (link.updates, link.answering)
            if state != shown and time.monotonic() - shown_at >= _FRAME_SECONDS:
                shown, shown_at = state, time.monotonic()
                window.set_title(
                    "Short Fuse: " + ("mirror" if link.answering else "the board is not answering")
                )
                window.show(link.image(), (link.brightness / 100) ** 2)
            for key, down in window.update():
                link.set_key(key, down)
