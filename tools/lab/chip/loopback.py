"""Serves the emulated chip's USB serial port on a loopback TCP port, for mpremote and `shortfuse flash`."""

import select
import socket
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from .emulator import Chip

_SLICE_MS = 0.5
_ASLEEP_SECONDS = 0.001


@contextmanager
def serve(chip: Chip) -> Iterator[str]:
    """Run the chip on a thread, and yield its port's URL. Leave the chip alone until the block ends."""
    done = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as pool:
        running = pool.submit(_run, chip, server, done)
        try:
            yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        finally:
            done.set()
            running.result()


def _run(chip: Chip, server: socket.socket, done: threading.Event) -> None:
    while not done.is_set():
        if _has_data(chip, server):
            with server.accept()[0] as client:
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                while not done.is_set() and _exchange(chip, client):
                    pass


def _exchange(chip: Chip, client: socket.socket) -> bool:
    """Run for a slice and pass bytes both ways. Return False once the client has gone."""
    try:
        if _has_data(chip, client):
            if not (data := client.recv(65536)):
                return False
            chip.usb.write(data)
        client.sendall(chip.usb.read())
    except ConnectionError:
        return False
    return True


def _has_data(chip: Chip, source: socket.socket) -> bool:
    chip.run(_SLICE_MS)
    # A sleeping guest would otherwise race ahead, and take a whole host core to do it.
    asleep = chip.rp2040.core.waiting and not chip.usb.received
    return bool(select.select([source], [], [], _ASLEEP_SECONDS if asleep else 0)[0])
