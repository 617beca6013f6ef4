"""The computer's end of onboard/installer.py, which decides everything: this sends what it asks for."""

from collections.abc import Callable, Collection
from typing import Any

from tqdm import tqdm

from ..errors import UserError
from ..images import image
from ..images.image import Manifest
from .link import printable
from .storage import FOLDER, DamagedFile, Storage, digest, no_room

_MOST_STEPS = 8
_NOTES = {
    "kept-main": "Kept a copy of your main.py on the board as /{} (`shortfuse uninstall` puts it back)",
    "kept-edited": "Kept a copy of your main.py on the board as /{}",
    "put-aside": "Renamed /{} to /{}: it would have hidden the compiled module.",
    "upgraded": "Rewrote the saves in the new format, which takes less room.",
    "left-main": "Left main.py alone: it is not the one that Short Fuse wrote.",
    "earlier-main": "Your earlier main.py is still on the board as /{}",
    "main-back": "Put your own main.py back.",
    "left-files": "Left files that Short Fuse did not write: /{}",
}


class Installation:
    """What a board holds of Short Fuse, as found when this was made."""

    def __init__(self, storage: Storage, say: Callable[[str], None] = tqdm.write) -> None:
        self._storage = storage
        self._say = say
        self.root = storage.entries("")
        entries = storage.walk(image.FOLDER) if self.root.get(image.FOLDER) == FOLDER else {}
        entries[image.MAIN] = self.root.get(image.MAIN, FOLDER)
        self.sizes = {path: size for path, size in entries.items() if size != FOLDER}
        self.finished = image.MANIFEST in self.sizes
        self.manifest = Manifest.parse(self.read(image.MANIFEST))

    @property
    def present(self) -> bool:
        return image.FOLDER in self.root or self.read(image.MAIN) == image.launcher()

    def read(self, path: str) -> bytes:
        """Return a file of the installation, or nothing if it is missing or damaged."""
        try:
            return self._storage.read(path) if path in self.sizes else b""
        except DamagedFile:
            return b""

    def install(self, files: dict[str, bytes]) -> tuple[int, int]:
        """Make the board hold these files. Return how many were sent, and how many removed."""
        wanted = [(path, len(content), digest(content)) for path, content in files.items()]
        sent = removed = 0
        for _ in range(_MOST_STEPS):
            answer = self._heed(self._storage.ask("install", wanted))
            removed += sum(note[1] for note in answer["notes"] if note[0] == "removed")
            if answer["next"] == "done":
                return sent, removed
            if answer["next"] == "reset":
                self._storage.mount_anew()
            else:
                self._send({path: files[path] for path in answer["paths"]})
                sent += len(set(answer["paths"]) - {image.MANIFEST})
        raise UserError("the board does not keep what is written to it. Its flash may be worn out.")

    def uninstall(self) -> None:
        self._heed(self._storage.ask("uninstall", digest(image.launcher())))

    def damaged(self) -> list[str]:
        """Return the files in the manifest that are missing or altered."""
        manifest = self.manifest or Manifest("", {})
        paths = tqdm(manifest.hashes, desc="Checking", unit=" files", leave=False, disable=None)
        return [path for path in paths if not manifest.matches(path, self._digest(path))]

    def hiding(self, wanted: Collection[str]) -> list[str]:
        """Return someone's source files that MicroPython would import in place of the compiled ones."""
        return [path for path in self.sizes if path.endswith(".py") and path[:-2] + "mpy" in wanted]

    def _digest(self, path: str) -> str:
        try:
            return self._storage.digest(path) if path in self.sizes else ""
        except DamagedFile:
            return ""

    def _heed(self, answer: dict[str, Any]) -> dict[str, Any]:
        for kind, *details in answer["notes"]:
            if kind in _NOTES:
                self._say(printable(_NOTES[kind].format(*details)))
        if answer["next"] == "blocked":
            raise UserError(
                f"/{answer['path']} on the board is in the way. Move it with mpremote and try again."
            )
        if answer["next"] == "full":
            raise no_room(answer["needed_kb"], answer["free_kb"])
        return answer

    def _send(self, files: dict[str, bytes]) -> None:
        total = sum(map(len, files.values()))
        with tqdm(desc="Sending", total=total, unit="B", unit_scale=True, disable=None) as bar:
            for path, content in files.items():
                self._storage.write(path, content, bar.update)
