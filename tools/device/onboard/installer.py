"""Puts the game on a board and takes it off, in an order that is safe to cut at any point.

It runs on the board, so that `shortfuse flash` and the page share it. It remembers nothing: each time that it
is asked, it looks at the files, does what it can, and says what the host must do next.
"""

import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .files import FOLDER, FOLDER_BLOCKS, Files, parents

    Answer = dict[str, Any]

_GAME, _DATA, _MAIN = "shortfuse", "shortfuse-data", "main.py"
_ASSETS = "shortfuse/assets/"
_MANIFEST = "shortfuse/installed.json"  # main.py starts the game only if this is there
_NOTE = "shortfuse/flashing.json"  # meanwhile, what is still needed of the old one
_FIRST = ("shortfuse/rescue.py", _MAIN, "shortfuse/board.json")  # these say "Flash again"
_BOOKKEEPING = _FIRST + (_MANIFEST, _NOTE, "shortfuse/failure.txt")
_LAUNCHERS_START = b"# Starts Short Fuse."
_OWNERS_MAIN, _EDITED_MAIN = "main-before-shortfuse", "main-edited"
_HASH_DIGITS = 16
_INLINE_BYTES = 512  # a smaller file lies inside its folder's own blocks
_BLOCK_CONTENT = 4088
_NAME_BYTES = 32  # about what a folder spends on each file
# In blocks. They also cover the small files.
_ROOM_FOR_SAVES = 24
_LEAST_SPARE = 6


def blocks_for(sizes: "Any") -> int:
    return sum(
        FOLDER_BLOCKS if size == FOLDER else -(-size // _BLOCK_CONTENT) * (size > _INLINE_BYTES)
        for size in sizes
    )


def is_of_old_format(path: str) -> bool:
    """Whether only formats 1 and 2 have this file or folder of the saves."""
    name = path.split("/")[1].split(".")[0].split("-")[0]
    return name in ("playing", "finished", "damaged", "statistics", "player")


class Installer:
    """What a board holds of Short Fuse, as found when this was made."""

    def __init__(self, files: "Files") -> None:
        self.files = files
        self.notes: "list[list[object]]" = []
        self.root = dict(files.entries(""))
        self.blocked = [
            path
            for path in (_GAME, _DATA, _MAIN)
            if path in self.root and (self.root[path] == FOLDER) == (path == _MAIN)
        ]
        self.entries = {} if self.blocked else files.walk(_GAME)
        for path in (_GAME, _MAIN, _MAIN + ".part"):
            if path in self.root:
                self.entries[path] = self.root[path]
        self.sizes = {path: size for path, size in self.entries.items() if size != FOLDER}
        self.listed = self.read_hashes(_MANIFEST) or self.read_hashes(_NOTE)

    def install(self, wanted: "list[Any]") -> "Answer":
        """Take the next step towards holding these files: a path, a size and a SHA-256 for each."""
        if self.blocked:
            return self.answer("blocked", path=self.blocked[0])
        sizes = {path: size for path, size, _ in wanted}
        changed = [path for path, size, digest in wanted if not self.holds(path, size, digest)]
        stale = [path for path in self.sizes if path not in sizes and path != _NOTE and self.is_ours(path)]
        hiding = [path for path in self.sizes if path.endswith(".py") and path[:-2] + "mpy" in sizes]
        hiding = [path for path in hiding if path not in stale]
        leftovers = self.leftovers()
        if not (changed or stale or hiding or leftovers):
            self.remove([_NOTE] if _NOTE in self.sizes else [])
            return self.answer("done")

        # These go before anything comes: a Pico W has no room for two versions of the game.
        outdated = stale + [path for path in changed if path in self.sizes and path not in _BOOKKEEPING]
        going = outdated + self.emptied(outdated, sizes)
        block, _, free = self.files.space()
        room = free + blocks_for([self.entries[path] for path in going] + list(leftovers.values()))
        needed, must_upgrade = self.blocks_needed(sizes, changed, room)
        if needed > room:
            needed += free - room
            return self.answer("full", needed_kb=needed * block // 1024, free_kb=free * block // 1024)

        if changed or stale or hiding:
            self.mark_unfinished()
        self.remove(going + list(leftovers))
        if going or leftovers:
            self.notes.append(["removed", len([path for path in stale if path not in _BOOKKEEPING])])
            return self.answer("reset")  # until it is mounted anew, littlefs may overlook the freed blocks
        if _MAIN in changed:
            self.keep_main()
        for path in hiding:
            self.put_aside(path)
        paths = [path for path in _FIRST if path in changed]
        paths += [path for path in changed if path not in _BOOKKEEPING]
        if not must_upgrade:
            return self.answer("send", paths=paths + [_MANIFEST])
        paths = [path for path in paths if not path.startswith(_ASSETS)]
        return self.answer("send", paths=paths) if paths else self.upgrade_data()

    def uninstall(self, launcher: str) -> "Answer":
        """`launcher` is the SHA-256 of this version's main.py."""
        if self.blocked:
            return self.answer("blocked", path=self.blocked[0])
        # main.py goes first, so that it never starts a game that is half gone.
        copies = [name for name in self.copies(_OWNERS_MAIN) if self.root[name]]
        digest = self.files.digest(_MAIN) if self.sizes.get(_MAIN) else ""
        is_back = bool(copies) and digest == self.files.digest(copies[-1])
        if digest and digest != launcher and not is_back and not self.is_listed_launcher():
            self.notes.append(["left-main"])
            self.notes += [["earlier-main", name] for name in copies[-1:]]
        elif copies:
            self.files.copy(copies[-1], _MAIN)
            self.files.remove(copies[-1])
            self.notes.append(["main-back"])
        elif _MAIN in self.sizes:
            self.files.remove(_MAIN)
        ours = [path for path in self.sizes if path != _MAIN and self.is_ours(path)]
        self.remove([path for path in ours if path not in _BOOKKEEPING])
        self.remove([path for path in ours if path in _BOOKKEEPING])
        self.remove(self.emptied(ours, {}))
        if others := [path for path in self.sizes if path != _MAIN and path not in ours]:
            self.notes.append(["left-files", ", /".join(sorted(others))])
        return self.answer("done")

    def answer(self, what_next: str, **details: object) -> "Answer":
        details["next"], details["notes"] = what_next, self.notes
        return details

    def leftovers(self) -> "dict[str, int]":
        """Return what an earlier version's restore left when it failed, unless it is the only copy."""
        found = {}
        for folder in (_DATA + ".new", _DATA + ".old") if _DATA in self.root else (_DATA + ".new",):
            if self.root.get(folder) == FOLDER:
                found[folder] = FOLDER
                found.update(self.files.walk(folder))
        return found

    def read_hashes(self, path: str) -> "dict[str, str]":
        try:
            with open("/" + path) as file:
                return dict(json.load(file)["files"])
        except (OSError, ValueError, KeyError, TypeError):
            return {}

    def holds(self, path: str, size: int, digest: str) -> bool:
        try:
            return self.sizes.get(path) == size and self.files.digest(path) == digest
        except OSError:  # it is damaged
            return False

    def is_ours(self, path: str) -> bool:
        return self.is_plainly_ours(path) or path in self.listed

    def is_plainly_ours(self, path: str) -> bool:
        return (
            path.rpartition(".")[2] in ("mpy", "part")
            or path.startswith(_ASSETS)
            or path in _BOOKKEEPING
            or path == "shortfuse/code.bin"
        )

    def is_listed_launcher(self) -> bool:
        return self.files.digest(_MAIN)[:_HASH_DIGITS] == self.listed.get(_MAIN)

    def blocks_needed(self, sizes: "dict[str, int]", changed: "list[str]", room: int) -> "tuple[int, bool]":
        """Return how many, and whether they suffice only if the saves are upgraded before the assets come."""
        folders = {folder for path in changed for folder in parents(path) if folder not in self.entries}
        coming = blocks_for([sizes[path] for path in changed]) + FOLDER_BLOCKS * len(folders)
        if _MAIN in changed:
            coming += blocks_for([self.sizes.get(_MAIN, 0)])  # its copy
        data = self.files.walk(_DATA)
        spare = max(_ROOM_FOR_SAVES - blocks_for(data.values()), _LEAST_SPARE)
        old = [data.pop(path) for path in list(data) if is_of_old_format(path)]
        if not old:
            return coming + spare, False
        # They waste blocks, and go only once the new format is written, as a part of it may already be.
        upgraded = max(sum(old) * 3 // 2 // _BLOCK_CONTENT + 4 - blocks_for(data.values()), 0)
        at_power_on = coming + max(spare, upgraded)
        if at_power_on <= room:
            return at_power_on, False
        # A folder takes two more blocks whenever its small files fill half of one.
        small = sum(size + _NAME_BYTES for size in old if size <= _INLINE_BYTES)
        freed = blocks_for(old) + small // (_BLOCK_CONTENT // 2) * FOLDER_BLOCKS
        assets = blocks_for([sizes[path] for path in changed if path.startswith(_ASSETS)])
        return min(at_power_on, coming + upgraded - min(assets, freed - _LEAST_SPARE)), True

    def upgrade_data(self) -> "Answer":
        """Have the new code rewrite the saves, which it would otherwise do at its first start."""
        sys.path[:] = ["/"]
        __import__("shortfuse")
        sys.path[:] = [".frozen"]
        from shortfuse.firmware.store.upgrade import upgrade

        upgrade("/" + _DATA)
        self.notes.append(["upgraded"])
        return self.answer("reset")

    def mark_unfinished(self) -> None:
        if _MANIFEST in self.sizes:
            # It is short enough to need no block, of which there may be none.
            listed = self.listed.items()
            hashes = {path: each for path, each in listed if path == _MAIN or not self.is_plainly_ours(path)}
            with self.files.open_to_write(_NOTE) as file:
                file.write(json.dumps({"version": "", "files": hashes}).encode())
            self.files.remove(_MANIFEST)

    def keep_main(self) -> None:
        """Copy a main.py that is not ours."""
        if not self.sizes.get(_MAIN) or self.is_listed_launcher():
            return
        with open("/" + _MAIN, "rb") as file:
            is_edited = file.read(len(_LAUNCHERS_START)) == _LAUNCHERS_START
        stem = _EDITED_MAIN if is_edited else _OWNERS_MAIN
        copies = self.copies(stem)
        name = copies[-1] if copies else stem + ".py"
        if not self.root.get(name):  # a cut leaves an empty one
            self.files.copy(_MAIN, name)
        elif self.files.digest(name) != self.files.digest(_MAIN):
            name = "%s-%d.py" % (stem, int(name[len(stem) + 1 : -3] or "1") + 1)
            self.files.copy(_MAIN, name)
        self.notes.append(["kept-edited" if is_edited else "kept-main", name])

    def copies(self, stem: str) -> "list[str]":
        """Return those called STEM.py, STEM-2.py and so on, oldest first."""
        names = [name for name in self.root if name.startswith(stem + "-") and name.endswith(".py")]
        numbered = [name for name in names if name[len(stem) + 1 : -3].isdigit()]
        first = [stem + ".py"] if stem + ".py" in self.root else []
        return first + sorted(numbered, key=lambda name: (len(name), name))

    def put_aside(self, path: str) -> None:
        """Move a source file that MicroPython would import in place of a compiled one."""
        name = path + ".kept"
        while self.entries.get(name) and not self.holds(name, self.sizes[path], self.files.digest(path)):
            name += ".kept"
        self.files.copy(path, name)
        self.files.remove(path)
        self.notes.append(["put-aside", path, name])

    def emptied(self, removed: "list[str]", coming: "dict[str, int]") -> "list[str]":
        """Return the folders that would be left empty: even such a one hides a module of its name."""
        remaining = [path for path in self.sizes if path not in removed] + list(coming)
        in_use = {folder for path in remaining for folder in parents(path)}
        return [path for path, size in self.entries.items() if size == FOLDER and path not in in_use]

    def remove(self, paths: "list[str]") -> None:
        for path in sorted(paths, reverse=True):  # so, a folder after what it holds
            self.files.remove(path)
