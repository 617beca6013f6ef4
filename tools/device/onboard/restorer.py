"""Replaces a board's saves by a backup's, in one step. docs/storage.md has the format.

The backup's pages go beside the board's own, under other numbers where they would clash. They mean nothing
until its index is written over the board's, and only then is the rest removed. Like the installer it runs on
the board, remembers nothing, and says each time what the host must do next.
"""

import binascii
import json
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .files import FOLDER_BLOCKS, Files
    from .installer import Installer, blocks_for

_SAVES = "shortfuse-data/"
_INDEXES = ("settings.dat", "settings.bak")
_PAGE_ENDINGS = ("page", "twin", "tail")
_OLD_NAMES = ("playing", "finished", "damaged", "statistics", "player")
_FORMAT = 3
_EMPTY_INDEX = [b'\x03{"commit":0,"serial":0,"past":0}', b"{}", b"", b""]
_PLACE_BYTES = 6
_SPARE_BLOCKS = 4  # for the index, and for the folder to grow


def page_of(name: str) -> int:
    number, _, ending = name.partition(".")
    return int(number) if ending in _PAGE_ENDINGS and number.isdigit() else 0


class Restorer:
    def __init__(self, files: "Files") -> None:
        self.files = files
        self.installer = Installer(files)
        there = {} if self.installer.blocked else files.walk(_SAVES[:-1])
        self.sizes = {path[len(_SAVES) :]: size for path, size in there.items()}
        self.installer.sizes.update(there)
        tops = [name.replace("/", ".").replace("-", ".").split(".")[0] for name in self.sizes]
        self.has_old_files = any(top in _OLD_NAMES for top in tops)

    def restore(self, wanted: "list[Any]") -> "dict[str, Any]":
        """Take the next step towards holding these files: a name, a size and a SHA-256 for each."""
        installer = self.installer
        if installer.blocked:
            return installer.answer("blocked", path=installer.blocked[0])
        if self.installed_format() < _FORMAT:
            return installer.answer("outdated")
        index = self.read_index(_INDEXES[0]) or self.read_index(_INDEXES[1]) or _EMPTY_INDEX
        listed = {index[3][at] + 256 * index[3][at + 1] for at in range(0, len(index[3]), _PLACE_BYTES)}
        numbers = self.renumbering(wanted, listed)
        # The backup's index waits as a page too, so that the game removes it if this goes no further.
        targets = {_INDEXES[0]: "%d.page" % numbers[0]}
        for name, _, _ in wanted:
            if name not in _INDEXES:
                page = page_of(name)
                targets[name] = "%d.%s" % (numbers[page], name.partition(".")[2]) if page else name
        missing = [each for each in wanted if each[0] in targets and not self.holds(targets[each[0]], each)]

        kept = list(targets.values())
        strays = [name for name in self.sizes if page_of(name) and page_of(name) not in listed]
        going = {_SAVES + name: self.sizes[name] for name in strays if name not in kept}
        going.update(installer.leftovers())
        block, _, free = self.files.space()
        needed = (
            blocks_for([size for _, size, _ in missing]) + _SPARE_BLOCKS + FOLDER_BLOCKS * (not self.sizes)
        )
        needed -= blocks_for(going.values())
        if missing and needed > free:
            return installer.answer("full", needed_kb=needed * block // 1024, free_kb=free * block // 1024)
        if going:
            installer.remove(list(going))
            return installer.answer("reset")
        if missing:
            if not self.has_old_files and not any(self.sizes.get(name) for name in _INDEXES):
                self.write_index(_EMPTY_INDEX)  # or the game would take the pages for what damage has left
            names = [name for name, _, _ in missing]
            return installer.answer("send", names=names, paths=[_SAVES + targets[name] for name in names])
        self.commit(targets.pop(_INDEXES[0]), numbers, list(targets.values()))
        return installer.answer("done")

    def renumbering(self, wanted: "list[Any]", listed: "set[int]") -> "dict[int, int]":
        """Return a number for each of the backup's pages, and as page 0 for its index."""
        pages = {page_of(each[0]) for each in wanted} | {0}
        numbers, unused = {}, max(pages | listed)
        for page in sorted(pages):
            theirs = [each for each in wanted if page_of(each[0]) == page]
            ours = [name for name in self.sizes if page_of(name) == page]
            if page and (
                page not in listed
                or (len(ours) == len(theirs) and all(self.holds(each[0], each) for each in theirs))
            ):
                numbers[page] = page
            else:
                numbers[page] = unused = unused + 1
        return numbers

    def commit(self, waiting: str, numbers: "dict[int, int]", kept: "list[str]") -> None:
        index = self.read_index(waiting)
        places = bytearray(index[3])
        for at in range(0, len(places), _PLACE_BYTES):
            page = struct.unpack_from("<H", places, at)[0]
            struct.pack_into("<H", places, at, numbers.get(page, numbers[0]))  # a page that is lost stays so
        index[3] = bytes(places)
        if self.has_old_files:  # have the game remove them, if this does not get to
            self.write_index([index[0][:2] + b'"absorbed":1,' + index[0][2:]] + index[1:])
        else:
            self.write_index(index)
        kept += list(_INDEXES)
        going = [name for name in self.sizes if not any((each + "/").startswith(name + "/") for each in kept)]
        self.installer.remove([_SAVES + name for name in going])
        if self.has_old_files:
            self.write_index(index)

    def holds(self, name: str, wanted: "list[Any]") -> bool:
        return self.installer.holds(_SAVES + name, wanted[1], wanted[2])

    def installed_format(self) -> int:
        """The first releases did not note theirs. With no game installed, any saves will do."""
        try:
            with open("/shortfuse/installed.json") as file:
                return int(json.load(file).get("data", 2))
        except (OSError, ValueError, AttributeError, TypeError):
            return _FORMAT

    def read_index(self, name: str) -> "list[bytes]":
        """Return its four frames, or none if it is missing, damaged or of an older format."""
        try:
            with open("/" + _SAVES + name, "rb") as file:
                content = file.read()
        except OSError:
            return []
        frames, at = [], 4
        while at + 2 < len(content):
            end = at + 2 + content[at] + 256 * content[at + 1]
            frames.append(content[at + 2 : end])
            at = end + 4
        return frames if len(frames) == len(_EMPTY_INDEX) and self.framed(frames) == content else []

    def write_index(self, frames: "list[bytes]") -> None:
        for name in _INDEXES:
            with self.files.open_to_write(_SAVES + name) as file:
                file.write(self.framed(frames))

    def framed(self, frames: "list[bytes]") -> bytes:
        content = b"FUSE"
        chain = binascii.crc32(content)
        for payload in frames:
            data = struct.pack("<H", len(payload)) + payload
            chain = binascii.crc32(data, chain)
            content += data + struct.pack("<I", chain)
        return content
