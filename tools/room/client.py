"""The simulator's way into a room: what the firmware knows as `system.room`."""

import asyncio
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from urllib.parse import parse_qs, urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.connection import broadcast
from websockets.exceptions import ConnectionClosed, WebSocketException

from ..errors import UserError
from . import terms

_RETRY_SECONDS = 0.5
_OPEN_SECONDS = 3
_MOST_WAITING = 200
_REFUSALS = {
    terms.WRONG_CODE: "the room's code is wrong or missing. Give the whole address that its host printed",
    terms.NOT_NOW: "the room is full, or a wrong code was tried a moment ago",
}


class Room:
    def __init__(self, uri: str) -> None:
        self._uri = uri
        self._inbox: deque[tuple[int, bytes]] = deque(maxlen=_MOST_WAITING)
        self._connection: ClientConnection | None = None
        self.loop = asyncio.new_event_loop()

    def send(self, peer: int, data: bytes) -> None:
        """While the relay is away, this is lost."""
        if self._connection:
            self.loop.call_soon_threadsafe(broadcast, [self._connection], bytes([peer]) + data)

    def receive(self) -> tuple[int, bytes] | None:
        return self._inbox.popleft() if self._inbox else None

    async def stay(self, joined: Future[None]) -> None:
        """Come back whenever the connection drops, unless it was never made."""
        while True:
            try:
                async with connect(
                    self._uri,
                    proxy=None,
                    open_timeout=_OPEN_SECONDS,
                    ping_interval=2,
                    ping_timeout=4,
                    max_size=terms.MOST_BYTES,
                ) as connection:
                    await (await connection.ping())  # a refusal would have come before the answer
                    self._connection = connection
                    if not joined.done():
                        joined.set_result(None)
                    async for message in connection:
                        if message and isinstance(message, bytes):
                            self._inbox.append((message[0], message[1:]))
            except (OSError, WebSocketException) as error:
                if not joined.done():
                    joined.set_exception(UserError(f"cannot join: {_cause(error)}."))
                    return
            await asyncio.sleep(_RETRY_SECONDS)


@contextmanager
def joined(address: str) -> Iterator[Room]:
    """Be in the room at an address that `shortfuse host` printed, or at HOST:PORT."""
    room = Room(_uri_of(address))
    outcome: Future[None] = Future()
    staying = room.loop.create_task(room.stay(outcome))

    def run() -> None:
        with suppress(asyncio.CancelledError):
            room.loop.run_until_complete(staying)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        outcome.result()
        yield room
    finally:
        room.loop.call_soon_threadsafe(staying.cancel)
        thread.join()
        room.loop.close()


def _uri_of(address: str) -> str:
    typed = address.strip()
    with suppress(ValueError):
        parts = urlsplit(typed if "//" in typed else f"//{typed}")
        if parts.hostname and parts.netloc.isascii() and all(parts.hostname.split(".")):
            place = parts.netloc if parts.port else f"{parts.netloc}:{terms.DEFAULT_PORT}"
            code = terms.plain_code(parse_qs(parts.query).get("room", [""])[0])
            return f"ws://{place}{terms.PATH}?code={code}"
    raise UserError(f"{address!r} is not a room's address, such as `shortfuse host` prints")


def _cause(error: Exception) -> str:
    code = error.rcvd.code if isinstance(error, ConnectionClosed) and error.rcvd else 0
    return _REFUSALS.get(code, f"no room answers there ({error})")
