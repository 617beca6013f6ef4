"""Serves a folder to this computer alone."""

import argparse
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from ..errors import UserError

LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def guess_type(self, path: object) -> str:
        # Windows takes types from its registry, where .js is often plain text.
        return "text/javascript" if str(path).endswith(".js") else super().guess_type(str(path))

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, port: int) -> None:
        """Listen on a port, or on any free one if it is 0."""
        try:
            super().__init__((LOOPBACK, port), partial(_Handler, directory=str(folder)))
        except OSError as error:
            raise UserError(f"cannot serve on port {port}: {error.strerror}. Give another --port.") from None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser drops what it no longer wants
            super().handle_error(request, client_address)

    @contextmanager
    def in_background(self) -> Iterator["Server"]:
        with self:
            threading.Thread(target=self.serve_forever, args=(0.05,)).start()
            try:
                yield self
            finally:
                self.shutdown()

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"


def add_port(parser: argparse.ArgumentParser, default: int) -> None:
    about = "to serve on; a browser keeps separate saves for each (default: %(default)s)"
    parser.add_argument("--port", type=_port, default=default, metavar="N", help=about)


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number up to 65535, not {typed!r}")
    return int(typed)
