"""What the site carries for real boards: a package for `mpremote mip install`, and drag-and-drop files."""

import hashlib
import json
import re
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from ...hw.boards import Board
from ..device.drag_and_drop import drag_and_drop, usable_image
from ..errors import UserError
from ..images import image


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


def mip_packages(boards: Sequence[Board]) -> dict[str, bytes]:
    """Return the packages, by path in the site. Boards share the files that they have in common."""
    site = {}
    for board in boards:
        files = image.device_files(board)
        files[image.MANIFEST] = files.pop(image.MANIFEST)  # last, so that a broken-off install says so
        urls = []
        for path, content in files.items():
            name = f"files/{hashlib.sha256(content).hexdigest()[:16]}.bin"
            site[f"pico/{name}"] = content
            urls.append((path, f"../{name}"))
        package = {"urls": urls, "version": metadata.version("shortfuse")}
        site[f"pico/{board.name}/package.json"] = json.dumps(package, indent=1).encode()
    return site
