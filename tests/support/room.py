"""A relay on loopback, in a thread of its own."""

import asyncio
import threading
from concurrent.futures import Future
from contextlib import contextmanager

from shortfuse.tools.room.relay import Relay
from shortfuse.tools.web.server import LOOPBACK


@contextmanager
def relay(site=None, code="", port=0):
    """Yield its HOST:PORT."""
    listening, done = Future(), threading.Event()

    async def run():
        async with await Relay(site or {}, code).listen(LOOPBACK, port) as server:
            listening.set_result(server.sockets[0].getsockname()[1])
            await asyncio.to_thread(done.wait)

    thread = threading.Thread(target=asyncio.run, args=(run(),))
    thread.start()
    try:
        yield f"{LOOPBACK}:{listening.result(30)}"
    finally:
        done.set()
        thread.join()
