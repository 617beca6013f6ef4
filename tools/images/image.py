"""The files that make a board a Short Fuse, and the manifest that lists them."""

import hashlib
import json
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from ...hw.boards import Board
from ..assets import assets_folder
from ..boards import board_json
from ..boards.standalone import with_panel
from ..compiling import tree

FOLDER = "shortfuse"
ASSETS = "shortfuse/assets"
DATA = "shortfuse-data"
MAIN = "main.py"
RESCUE = "shortfuse/rescue.py"
BOARD = "shortfuse/board.json"
FAILURE = "shortfuse/failure.txt"
# main.py starts the game only if the manifest has the first name. It has the second during a flash.
MANIFEST = "shortfuse/installed.json"
UNFINISHED_MANIFEST = "shortfuse/flashing.json"

_ONBOARD = Path(__file__).parent.parent / "device" / "onboard"
_MANIFEST_FORMAT = 1
_HASH_DIGITS = 16


class Manifest(NamedTuple):
    version: str
    hashes: dict[str, str]  # by path

    def to_bytes(self) -> bytes:
        fields = {"format": _MANIFEST_FORMAT, "version": self.version, "files": self.hashes}
        return json.dumps(fields, separators=(",", ":"), sort_keys=True).encode()

    @classmethod
    def parse(cls, content: bytes) -> "Manifest | None":
        """Return None for a damaged manifest. Later formats may add fields, but keep these."""
        try:
            fields = json.loads(content)
            return cls(str(fields["version"]), {path: str(value) for path, value in fields["files"].items()})
        except (ValueError, KeyError, TypeError, AttributeError):
            return None

    @classmethod
    def of(cls, files: dict[str, bytes]) -> "Manifest":
        hashes = {path: hashlib.sha256(content).hexdigest()[:_HASH_DIGITS] for path, content in files.items()}
        return cls(metadata.version("shortfuse"), hashes)

    def matches(self, path: str, digest: str) -> bool:
        return self.hashes.get(path) == digest[:_HASH_DIGITS]


def device_files(board: Board) -> dict[str, bytes]:
    """Return all that a board holds, by path from its root."""
    return with_launcher(board, game_files())


def game_files() -> dict[str, bytes]:
    """Return the compiled package and its assets, which are the same for every board."""
    folder = assets_folder()
    assets = {
        f"{ASSETS}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }
    return tree.compiled_code(folded=True) | assets


def with_launcher(board: Board, game: dict[str, bytes]) -> dict[str, bytes]:
    files = {RESCUE: _rescue(board), MAIN: launcher(), BOARD: board_json(board), **game}
    return files | {MANIFEST: Manifest.of(files).to_bytes()}


def launcher() -> bytes:
    return _onboard_source("main.py").encode()


def _rescue(board: Board) -> bytes:
    return with_panel(_onboard_source("rescue.py"), board).encode()


def _onboard_source(name: str) -> str:
    return (_ONBOARD / name).read_text(encoding="utf-8")  # with LF line ends, however git checked it out
