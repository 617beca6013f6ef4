"""Puts the game's files on a board and takes them off, in an order that is safe to cut at any point."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterable

from tqdm import tqdm

from ..errors import UserError
from ..images import image
from ..images.image import Manifest
from .storage import FOLDER, PARTIAL, Storage, digest, parents

_OWNERS_MAIN = "main-before-shortfuse"
_EDITED_MAIN = "main-edited"
_HIDING = ".kept"
# In blocks. They also cover the small files that lie in their folders' blocks.
_ROOM_FOR_SAVES = 24
_LEAST_SPARE = 6
_BOOKKEEPING = (image.MANIFEST, image.UNFINISHED_MANIFEST, image.FAILURE, image.RESCUE, image.BOARD)
_NEEDED_THROUGHOUT = (image.MAIN, *_BOOKKEEPING)


class Installation:
    """What a board holds of Short Fuse, as found when this was made."""

    def __init__(self, storage: Storage, say: Callable[[str], None] = tqdm.write) -> None:
        self._storage = storage
        self._say = say
        self.root = storage.entries("")
        for path, is_folder in ((image.FOLDER, True), (image.DATA, True), (image.MAIN, False)):
            if path in self.root and (self.root[path] == FOLDER) != is_folder:
                raise UserError(f"/{path} on the board is in the way. Move it with mpremote and try again.")
        self.entries = storage.walk(image.FOLDER)
        self.sizes = {path: size for path, size in self.entries.items() if size != FOLDER}
        if image.MAIN in self.root:
            self.sizes[image.MAIN] = self.root[image.MAIN]
        self.finished = image.MANIFEST in self.sizes
        name = image.MANIFEST if self.finished else image.UNFINISHED_MANIFEST
        self.manifest = Manifest.parse(self.read(name))

    @property
    def present(self) -> bool:
        return image.FOLDER in self.root or self.read(image.MAIN) == image.launcher()

    def read(self, path: str) -> bytes:
        """Return a file of the installation, or nothing if it is missing."""
        return self._storage.read(path) if path in self.sizes else b""

    def install(self, files: dict[str, bytes]) -> tuple[int, int]:
        """Make the board hold these files. Return how many were sent, and how many removed."""
        storage = self._storage
        changed = [path for path in _progress(files, "Comparing") if not self._holds(path, files[path])]
        stale = [path for path in self.sizes if path not in files and self._is_ours(path)]
        hiding = self.hiding(files)
        if not (changed or stale or hiding):
            return 0, 0
        # These go before anything comes: a Pico W has no room for two versions of the game.
        outdated = [path for path in changed if path in self.sizes and path not in _NEEDED_THROUGHOUT]
        outdated += [path for path in stale if path != image.UNFINISHED_MANIFEST]
        self._check_space(files, changed, outdated)
        to_send = {path: files[path] for path in changed if path != image.MANIFEST}

        with tqdm(
            desc="Sending", total=sum(map(len, to_send.values())), unit="B", unit_scale=True, disable=None
        ) as bar:

            def send(path: str) -> None:
                if path in to_send:
                    storage.write(path, to_send.pop(path), bar.update)

            # From here to the last write, main.py shows the rescue screen instead of starting the game.
            if self.finished:
                storage.rename((image.MANIFEST, image.UNFINISHED_MANIFEST))
            self._remove(outdated, keep=files)
            if outdated:
                storage.mount_anew()
            send(image.RESCUE)
            if image.MAIN in to_send:
                self._keep_main()
            send(image.MAIN)
            send(image.BOARD)
            for path in hiding:
                self._put_aside(path)
            for path in list(to_send):
                send(path)
        storage.write(image.UNFINISHED_MANIFEST, files[image.MANIFEST])
        storage.rename((image.UNFINISHED_MANIFEST, image.MANIFEST))
        return len(set(changed) - {image.MANIFEST}), len(set(stale) - set(_BOOKKEEPING))

    def uninstall(self) -> None:
        # main.py goes first, so that it never starts a game that is half gone.
        copies = self._numbered(_OWNERS_MAIN)
        if image.MAIN in self.sizes and not self._is_launcher(self.read(image.MAIN)):
            self._say("Left main.py alone: it is not the one that Short Fuse wrote.")
            if copies:
                self._say(f"Your earlier main.py is still on the board as /{copies[-1]}")
        elif copies:
            self._storage.rename((copies[-1], image.MAIN))
            self._say("Put your own main.py back.")
        else:
            self._storage.remove(image.MAIN)
        self._storage.remove(image.MAIN + PARTIAL)
        ours = [path for path in self.sizes if path != image.MAIN and self._is_ours(path)]
        self._remove(sorted(ours, key=lambda path: path in _BOOKKEEPING), keep={})
        if others := sorted(self.sizes.keys() - {image.MAIN, *ours}):
            self._say(f"Left files that Short Fuse did not write: /{', /'.join(others)}")
        else:
            self._storage.remove(image.FOLDER)

    def damaged(self) -> list[str]:
        """Return the files in the manifest that are missing or altered."""
        manifest = self.manifest or Manifest("", {})
        return [
            path
            for path in _progress(manifest.hashes, "Checking")
            if path not in self.sizes or not manifest.matches(path, self._storage.digest(path))
        ]

    def hiding(self, wanted: Collection[str]) -> list[str]:
        """Return someone's source files that MicroPython would import in place of the compiled ones."""
        sources = (path for path in self.sizes if path.endswith(".py") and not self._is_ours(path))
        return [path for path in sources if path.removesuffix(".py") + ".mpy" in wanted]

    def _holds(self, path: str, content: bytes) -> bool:
        return self.sizes.get(path) == len(content) and self._storage.digest(path) == digest(content)

    def _is_ours(self, path: str) -> bool:
        return (
            path.endswith((".mpy", PARTIAL))
            or path.startswith(f"{image.ASSETS}/")
            or path in (*_BOOKKEEPING, image.CODE)
            or bool(self.manifest and path in self.manifest.hashes)
        )

    def _is_launcher(self, content: bytes) -> bool:
        return content == image.launcher() or bool(
            self.manifest and self.manifest.matches(image.MAIN, digest(content))
        )

    def _check_space(self, files: dict[str, bytes], changed: list[str], outdated: list[str]) -> None:
        space = self._storage.space()
        new_folders = {folder for path in changed for folder in parents(path)} - {*self.entries, *self.root}
        coming = [len(files[path]) for path in changed] + [FOLDER] * len(new_folders)
        if image.MAIN in changed:
            coming.append(self.sizes.get(image.MAIN, 0))  # its copy
        going = [self.sizes[path] for path in outdated] + [FOLDER] * len(self._emptied(outdated, files))
        saves = space.blocks_for(self._storage.walk(image.DATA).values())
        spare = max(_ROOM_FOR_SAVES - saves, _LEAST_SPARE)
        space.require(space.blocks_for(coming) - space.blocks_for(going) + spare)

    def _keep_main(self) -> None:
        """Copy a main.py that is not ours. Moving it would leave the board with none for a moment."""
        if image.MAIN not in self.sizes or self._is_launcher(content := self._storage.read(image.MAIN)):
            return
        is_edited_launcher = content.splitlines()[:1] == image.launcher().splitlines()[:1]
        stem = _EDITED_MAIN if is_edited_launcher else _OWNERS_MAIN
        copies = self._numbered(stem)
        if copies and self._storage.digest(copies[-1]) == digest(content):
            name = copies[-1]
        else:
            name = f"{stem}-{_number(copies[-1]) + 1}.py" if copies else f"{stem}.py"
            self._storage.write(name, content)
        promise = "" if is_edited_launcher else " (`shortfuse uninstall` puts it back)"
        self._say(f"Kept a copy of your main.py on the board as /{name}{promise}")

    def _numbered(self, stem: str) -> list[str]:
        """Return the copies called STEM.py, STEM-2.py and so on, oldest first."""
        return sorted(
            (name for name in self.root if re.fullmatch(rf"{stem}(-[0-9]+)?\.py", name)), key=_number
        )

    def _put_aside(self, path: str) -> None:
        name = path + _HIDING
        while name in self.entries:
            name += _HIDING
        self._storage.rename((path, name))
        self._say(f"Renamed /{path} to {posixpath.basename(name)}: it would have hidden the compiled module.")

    def _remove(self, paths: list[str], keep: Collection[str]) -> None:
        """Remove files, and the folders that are left empty: even an empty one hides a module of its name."""
        for path in (*paths, *self._emptied(paths, keep)):
            self._storage.remove(path)

    def _emptied(self, removed: list[str], keep: Collection[str]) -> list[str]:
        """Return the folders that would be left empty, innermost first."""
        remaining = (self.sizes.keys() - set(removed)) | set(keep)
        in_use = {folder for path in remaining for folder in parents(path)}
        return [
            path for path, size in reversed(self.entries.items()) if size == FOLDER and path not in in_use
        ]


def _number(name: str) -> int:
    digits = name.removesuffix(".py").rpartition("-")[2]
    return int(digits) if digits.isdigit() else 1


def _progress(paths: Collection[str], title: str) -> Iterable[str]:
    return tqdm(paths, desc=title, unit=" files", leave=False, disable=None)
