"""Runs in the board's RAM while a command works on its files: a line of JSON in, a line of JSON out.

Paths and contents arrive as data, never as code. Contents are base64, so no byte of them is a Ctrl-C, and a
real Ctrl-C always ends this and reaches the REPL.
"""

import binascii
import hashlib
import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_FOLDER = 0x4000
_REPLY_MARK = "\x1e"


class Agent:
    def __init__(self) -> None:
        self.buffer = bytearray(3072)
        self.file = sys.stdin.buffer

    def space(self) -> "list[int]":
        block, _, total, free = os.statvfs("/")[:4]
        return [block, total, free]

    def entries(self, folder: str) -> "list[tuple[str, int]]":
        """Return each name with its size, or with -1 for a folder. Leave out a mount, as of an SD card."""
        found: "Iterable[tuple[Any, ...]]" = os.ilistdir(folder)
        return [(each[0], -1 if each[1] == _FOLDER else each[3]) for each in found if len(each) > 3]

    def digest(self, path: str) -> str:
        digest = hashlib.sha256()
        view = memoryview(self.buffer)
        with open(path, "rb") as file:
            while count := file.readinto(view):
                digest.update(view[:count])
        return binascii.hexlify(digest.digest()).decode()

    def read(self, path: str, offset: int) -> str:
        with open(path, "rb") as file:
            file.seek(offset)
            return binascii.b2a_base64(file.read(len(self.buffer))).decode()

    def create(self, path: str) -> None:
        self.file = open(path, "wb")

    def write(self, length: int) -> None:
        self.file.write(binascii.a2b_base64(sys.stdin.buffer.read(length)))

    def close(self, path: str) -> str:
        self.file.close()
        return self.digest(path)

    def rename(self, *pairs: "list[str]") -> None:
        for old, new in pairs:
            os.rename(old, new)

    def mkdir(self, path: str) -> None:
        os.mkdir(path)

    def remove(self, path: str) -> None:
        (os.rmdir if os.stat(path)[0] & _FOLDER else os.remove)(path)


def serve() -> None:
    agent = Agent()
    print(_REPLY_MARK + "ready")
    while request := json.loads(sys.stdin.readline()):
        try:
            reply = {"result": getattr(agent, request[0])(*request[1:])}
        except OSError as error:
            reply = {"errno": error.args[0]}
        print(_REPLY_MARK + json.dumps(reply) + "\n", end="")  # in one write, so that nothing comes between


if __name__ == "__main__":
    serve()
