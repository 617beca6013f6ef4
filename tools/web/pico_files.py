"""What the site carries for real boards: packages for the page and for `mip`, and drag-and-drop files."""

import hashlib
import json
import re
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from ...hw.boards import Board
from ..boards.wiring import wiring_svg
from ..device import scripts
from ..device.drag_and_drop import drag_and_drop, usable_image
from ..errors import UserError
from ..images import image

_PREPARE = Path(__file__).parent / "onboard" / "prepare.py"


class Image(NamedTuple):
    board: Board
    pico: str  # such as "Pico W"
    path: str  # in the site
    content: bytes


def drag_and_drop_files(boards: Sequence[Board], stock_paths: Sequence[Path]) -> list[Image]:
    """Return a file for each board and stock image that suit each other."""
    images = []
    seen: dict[str, Path] = {}
    for path in dict.fromkeys(stock_paths):
        stock = usable_image(path)
        pico = stock.board_name
        if seen.setdefault(pico, path) != path:
            raise UserError(f"{seen[pico]} and {path} are both for the {pico}; give one of them")
        ending = "-".join(re.findall(r"[a-z0-9]+", pico.lower()))
        for board in boards:
            try:
                content = drag_and_drop(stock, board)
            except UserError as error:
                print(f"shortfuse: no file for {board.name} on the {pico}: {error}", file=sys.stderr)
            else:
                images.append(Image(board, pico, f"pico/shortfuse-{board.name}-on-{ending}.uf2", content))
    return images


def board_files(boards: Sequence[Board]) -> dict[str, bytes]:
    """Return each board's package and wiring picture, by path in the site."""
    site: dict[str, bytes] = {}
    game = image.game_files()
    for board in boards:
        folder = _package(image.with_launcher(board, game)) | {"wiring.svg": wiring_svg(board).encode()}
        site |= {f"pico/{board.name}/{name}": content for name, content in folder.items()}
    return site


def _package(files: dict[str, bytes]) -> dict[str, bytes]:
    """No two boards share a file: `mip` would ask for `../` as it stands, which some hosts do not resolve."""
    files[image.MANIFEST] = files.pop(image.MANIFEST)  # last, so that a broken-off install says so
    hashes = {path: hashlib.sha256(content).hexdigest() for path, content in files.items()}
    urls = {path: f"{digest[:16]}.bin" for path, digest in hashes.items()}
    package = {"urls": list(urls.items()), "version": metadata.version("shortfuse")}
    # `mip` writes every file again, so each is to go first as if it had changed.
    wanted = [(path, len(files[path]), hashes[path] if path == image.MAIN else "") for path in files]
    prepare = scripts.source("files", "installer") + _PREPARE.read_text(encoding="utf-8")
    return {urls[path]: content for path, content in files.items()} | {
        "package.json": json.dumps(package, indent=1).encode(),
        "shortfuse_prepare.py": f"{prepare}\n\nprepare({wanted!r})\n".encode(),
    }
