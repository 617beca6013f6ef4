"""The files that make a board a Short Fuse, and the manifest that lists them."""

import hashlib
import json
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from ...engine import games
from ...firmware.pack import PACKS
from ...firmware.store.files import VERSION as DATA_FORMAT
from ...hw.boards import Board
from ..assets import assets_folder, pack_name
from ..boards import board_json
from ..boards.standalone import with_panel
from ..compiling import crashes, tree
from ..compiling.interned import with_a_constant
from ..compiling.program import packages_of
from ..compiling.shipped import Shipped
from . import code_file, littlefs_image

FOLDER = "shortfuse"
ASSETS = "shortfuse/assets"
DATA = "shortfuse-data"
MAIN = "main.py"
RESCUE = "shortfuse/rescue.py"
BOARD = "shortfuse/board.json"
CODE = "shortfuse/code.bin"
CODE_MOUNT = "shortfuse/__init__.mpy"
FAILURE = "shortfuse/failure.txt"
# main.py starts the game only if the manifest has the first name. It has the second during a flash.
MANIFEST = "shortfuse/installed.json"
UNFINISHED_MANIFEST = "shortfuse/flashing.json"

MOST_BLOCKS = 140  # of a Pico W's 212
# Any other game keeps a file for each module, so that `flash` sends its author only the one that has changed.
GAMES_IN_CODE_FILE = ("explosiv", "unstable", "boom")

_SMALL_FILES_BLOCKS = 12  # three folders, the launcher, the rescue screen and the like
_ONBOARD = Path(__file__).parent.parent / "device" / "onboard"
_LOADER = _ONBOARD / "code_mount.py"
_ALL_NAMES = "shortfuse.firmware.all_names"
_MANIFEST_FORMAT = 1
_FORMAT_BEFORE_IT_WAS_NOTED = 2
_HASH_DIGITS = 16


class Manifest(NamedTuple):
    version: str
    hashes: dict[str, str]  # by path
    data_format: int = _FORMAT_BEFORE_IT_WAS_NOTED  # of the saves that this version writes

    def to_bytes(self) -> bytes:
        fields = {"format": _MANIFEST_FORMAT, "version": self.version, "files": self.hashes}
        fields["data"] = self.data_format
        return json.dumps(fields, separators=(",", ":"), sort_keys=True).encode()

    @classmethod
    def parse(cls, content: bytes) -> "Manifest | None":
        """Return None for a damaged manifest. Later formats may add fields, but keep these."""
        try:
            fields = json.loads(content)
            hashes = {path: str(value) for path, value in fields["files"].items()}
            return cls(str(fields["version"]), hashes, int(fields.get("data", _FORMAT_BEFORE_IT_WAS_NOTED)))
        except (ValueError, KeyError, TypeError, AttributeError):
            return None

    @classmethod
    def of(cls, files: dict[str, bytes]) -> "Manifest":
        hashes = {path: hashlib.sha256(content).hexdigest()[:_HASH_DIGITS] for path, content in files.items()}
        return cls(metadata.version("shortfuse"), hashes, DATA_FORMAT)

    def matches(self, path: str, digest: str) -> bool:
        return self.hashes.get(path) == digest[:_HASH_DIGITS]


def device_files(board: Board) -> dict[str, bytes]:
    """Return all that a board holds, by path from its root."""
    return with_launcher(board, game_files())


def game_files(arch: str = tree.CHIP_ARCH) -> dict[str, bytes]:
    """Return the compiled package, and the packs of words and art for every size of panel."""
    assets = {f"{ASSETS}/{name}": (assets_folder() / name).read_bytes() for name in PACKS}
    blocks = MOST_BLOCKS - _SMALL_FILES_BLOCKS - littlefs_image.file_blocks(max(map(len, assets.values())))
    program = tree.shipped()
    crashes.keep_names(program)
    compiled = tree.compile_shipped(program, arch)
    return code_files(compiled, blocks * littlefs_image.BLOCK_CONTENT, program) | assets


def code_files(compiled: dict[str, bytes], room: int, program: Shipped | None = None) -> dict[str, bytes]:
    """Return the files that hold compiled modules on a board. With no `program`, they import by name."""
    compiled = {path: with_a_constant(content) for path, content in compiled.items()}
    modules = {_module(path): content for path, content in compiled.items()}
    packages = {_module(path) for path in compiled if path.endswith("/__init__.mpy")}
    packages.update(package for name in modules for package in packages_of(name))
    modules = dict.fromkeys(packages, tree.compile_source("__init__.py", "", tree.CHIP_ARCH)) | modules
    if program:
        modules[_ALL_NAMES] = code_file.with_all_names(modules[_ALL_NAMES], modules, program.imported_by_name)
    loose = {path: content for path, content in compiled.items() if _is_loose(path)}
    loose_names = set(map(_module, loose))
    entries = {
        name: code_file.Entry(
            code,
            needs=program.needs[name] if program else (),
            is_package=name in packages,
            is_loose=name in loose_names,
            knows_its_name=not program or name in program.guests,
        )
        for name, code in modules.items()
    }
    code = code_file.pack(entries, room, program.build if program else "")
    source = tree.script_text(_LOADER, program) if program else tree.read_source(_LOADER)
    loader = tree.compile_source("__init__.py", source, tree.CHIP_ARCH, "loader", has_lines=False)
    return loose | {CODE: code, CODE_MOUNT: loader}


def with_launcher(board: Board, game: dict[str, bytes]) -> dict[str, bytes]:
    files = {RESCUE: _rescue(board), MAIN: launcher(), BOARD: board_json(board), **for_board(board, game)}
    return files | {MANIFEST: Manifest.of(files).to_bytes()}


def for_board(board: Board, game: dict[str, bytes]) -> dict[str, bytes]:
    """Return a game's files without the packs for other sizes of panel."""
    others = {f"{ASSETS}/{name}" for name in PACKS if name != pack_name(board.width)}
    return {path: content for path, content in game.items() if path not in others}


def launcher() -> bytes:
    return _onboard_source("main.py").encode()


def _is_loose(path: str) -> bool:
    return path.split("/")[2] in set(games.GAMES) - set(GAMES_IN_CODE_FILE)


def _module(path: str) -> str:
    return path.removesuffix(".mpy").removesuffix("/__init__").replace("/", ".")


def _rescue(board: Board) -> bytes:
    return with_panel(_onboard_source("rescue.py"), board).encode()


def _onboard_source(name: str) -> str:
    return (_ONBOARD / name).read_text(encoding="utf-8")  # with LF line ends, however git checked it out
