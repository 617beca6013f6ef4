"""Serves the page, and passes messages between its guests. It knows nothing of games, or of who hosts one."""

import asyncio
import itertools
import logging
import mimetypes
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import parse_qs

from websockets.asyncio.server import Server, ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from ..errors import UserError
from . import terms

_GUESS_SECONDS = 2
_PING_SECONDS = 4  # a locked phone's place is free again after two of these
_THIS_COMPUTER = ("127.0.0.1", "localhost")
_TYPES = mimetypes.MimeTypes()  # not the system's, in which .js may be plain text
_QUIET = logging.Logger(__name__, logging.CRITICAL)  # a guest's broken request is no news


class Relay:
    def __init__(self, site: Mapping[str, bytes], code: str) -> None:
        """With no code, it is for this computer alone."""
        self._site = site
        self._code = code
        self._peers: dict[int, ServerConnection] = {}
        self._numbers = itertools.cycle(range(terms.EVERYONE))
        self._barred_until: dict[str, float] = {}  # by address

    async def listen(self, address: str, port: int) -> Server:
        try:
            return await serve(
                self._attend,
                address,
                port,
                process_request=self._answer,
                compression=None,
                max_size=terms.MOST_BYTES,
                ping_interval=_PING_SECONDS,
                ping_timeout=_PING_SECONDS,
                close_timeout=1,
                server_header=None,
                logger=_QUIET,
            )
        except OSError as error:
            raise UserError(f"cannot listen on {address}, port {port}: {error.strerror}") from None

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """Return a file or a refusal, or None to let a guest's connection open."""
        path = request.path.partition("?")[0]
        if path == terms.PATH:
            is_ours = self._is_from_our_page(request.headers)
            return None if is_ours else connection.respond(HTTPStatus.FORBIDDEN, "Not this room's page.\n")
        name = path.removeprefix("/") or "index.html"
        if name not in self._site:
            return connection.respond(HTTPStatus.NOT_FOUND, "No such file.\n")
        headers = {
            "Content-Type": _TYPES.guess_type(name)[0] or "application/octet-stream",
            "Content-Length": str(len(self._site[name])),
            "Cache-Control": "max-age=86400" if name.startswith("app-") else "no-cache",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), self._site[name])

    def _is_from_our_page(self, headers: Headers) -> bool:
        """The simulator names no origin. A browser always does."""
        host = ",".join(headers.get_all("Host"))
        # Another site can point a name of its own at this computer, but cannot know the code.
        is_our_name = bool(self._code) or (host.rpartition(":")[0] or host) in _THIS_COMPUTER
        return is_our_name and headers.get_all("Origin") in ([], [f"http://{host}"])

    async def _attend(self, connection: ServerConnection) -> None:
        if refusal := self._refusal(connection):
            await connection.close(refusal)
            return
        number = next(each for each in self._numbers if each not in self._peers)
        self._peers[number] = connection
        try:
            with suppress(ConnectionClosed):
                await connection.close(await self._pass_on(number, connection))
        finally:
            del self._peers[number]

    def _refusal(self, connection: ServerConnection) -> int:
        assert connection.request
        address, now = connection.remote_address[0], time.monotonic()
        self._barred_until = {each: end for each, end in self._barred_until.items() if end > now}
        if address in self._barred_until:
            return terms.NOT_NOW
        guess = parse_qs(connection.request.path.partition("?")[2]).get("code", [""])[0]
        if self._code and not secrets.compare_digest(terms.plain_code(guess), self._code):
            self._barred_until[address] = now + _GUESS_SECONDS
            return terms.WRONG_CODE
        return terms.NOT_NOW if len(self._peers) >= terms.MOST_CONNECTIONS else 0

    async def _pass_on(self, number: int, connection: ServerConnection) -> int:
        """Go on until the guest leaves or breaks a limit, and return the code to close with."""
        allowance, then = float(terms.LONGEST_BURST), time.monotonic()
        async for message in connection:
            now = time.monotonic()
            allowance = min(allowance + (now - then) * terms.MESSAGES_A_SECOND, terms.LONGEST_BURST) - 1
            then = now
            if allowance < 0:
                return terms.TOO_FAST
            if not message or isinstance(message, str):
                return CloseCode.UNSUPPORTED_DATA
            others = (
                peer
                for each, peer in self._peers.items()
                if each != number and message[0] in (each, terms.EVERYONE)
            )
            broadcast(others, bytes([number]) + message[1:])  # which waits for no slow reader
            await asyncio.sleep(0)  # so that one guest's burst holds up nobody
        return CloseCode.NORMAL_CLOSURE
