"""Runs in the board's RAM while a host works on its files: a line of JSON in, a line of JSON out.

Paths and contents arrive as data, never as code. Contents are base64, so no byte of them is a Ctrl-C, and a
real Ctrl-C always ends this and reaches the REPL. It is sent after the modules that it uses.
"""

import binascii
import hashlib
import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .files import Files, in_hex, rooted
    from .installer import Installer
    from .restorer import Restorer

_REPLY_MARK = "\x1e"
# A file up to this size is checked before it is opened. MicroPython closes a file that Ctrl-C leaves open,
# and half of a main.py or of the settings must never take the place of the whole.
_HELD_BYTES = 8192


class Agent(Files):
    def install(self, wanted: "list[Any]") -> "dict[str, Any]":
        return Installer(self).install(wanted)

    def uninstall(self, launcher: str) -> "dict[str, Any]":
        return Installer(self).uninstall(launcher)

    def restore(self, wanted: "list[Any]") -> "dict[str, Any]":
        return Restorer(self).restore(wanted)

    def read(self, path: str, offset: int) -> str:
        with open(rooted(path), "rb") as file:
            file.seek(offset)
            return binascii.b2a_base64(file.read(len(self.buffer))).decode()

    def create(self, path: str, size: int) -> None:
        self.path = path
        self.held: "list[bytes]" = []
        self.file = self.open_to_write(path) if size > _HELD_BYTES else None

    def write(self, length: int) -> None:
        chunk = binascii.a2b_base64(sys.stdin.buffer.read(length))
        if self.file:
            self.file.write(chunk)
        else:
            self.held.append(chunk)

    def close(self, digest: str) -> bool:
        """Return whether the file reads back from flash with this hash. If not, it does not stay."""
        if not self.file:
            content = b"".join(self.held)
            if in_hex(hashlib.sha256(content)) != digest:
                return False
            self.file = self.open_to_write(self.path)
            self.file.write(content)
        self.file.close()
        if self.digest(self.path) == digest:
            return True
        self.remove(self.path)
        return False


def serve() -> None:
    agent = Agent()
    print(_REPLY_MARK + '"ready"')
    while request := json.loads(sys.stdin.readline()):
        try:
            reply = {"result": getattr(agent, request[0])(*request[1:])}
        except OSError as error:
            reply = {"errno": error.args[0]}
        print(_REPLY_MARK + json.dumps(reply) + "\n", end="")  # in one write, so that nothing comes between


if __name__ == "__main__":
    serve()
