"""Puts the site together.

All that playing needs is in one folder that is named for its contents, so no cache can mix two versions.
"""

import base64
import hashlib
import json
from collections.abc import Mapping, Sequence
from importlib import metadata
from pathlib import Path
from string import Template

from ..boards import BOARD_NAMES, load_board
from ..errors import UserError
from ..files.whole import write_folder
from . import icon, npm, pico_files
from .facts import facts_module
from .program import build_program

_PAGE = Path(__file__).parent / "page"
_INDEX, _WORKER = "index.html", "service-worker.js"
_LISTING = ".shortfuse-files"
_ICON_SIDES = (192, 512)
_NOT_PRELOADED = ("zip.js", "from-disk.js")


def site_files(stock_images: Sequence[Path] = (), has_room: bool = False) -> dict[str, bytes]:
    """Return the whole site, by path. With a room, its page expects to be served by the relay."""
    boards = [load_board(name) for name in BOARD_NAMES]
    images = pico_files.drag_and_drop_files(boards, stock_images)
    vendor = npm.vendor_files()
    program = build_program()
    sources = (path for path in sorted(_PAGE.rglob("*")) if path.suffix in (".js", ".css"))
    app = {path.relative_to(_PAGE).as_posix(): path.read_bytes() for path in sources if path.name != _WORKER}
    app |= {
        "licences.txt": _licences(vendor.pop("zip-licence.txt")),
        **vendor,
        "firmware.bin": b"".join(program.files.values()),
        "kernels.js": program.kernels.javascript().encode(),
        "build.js": facts_module(program.files, boards, images).encode(),
        **{f"icon-{side}.png": icon.icon_png(side) for side in _ICON_SIDES},
    }
    return (
        release(app, has_room) | pico_files.board_files(boards) | {each.path: each.content for each in images}
    )


def write_site(files: Mapping[str, bytes], out: Path) -> None:
    """Write the site over an earlier build, dropping that build's stale files and touching no one else's."""
    listing = out / _LISTING
    earlier = set(listing.read_text(encoding="utf-8").splitlines()) if listing.is_file() else set()
    if foreign := [name for name in files if name not in earlier and (out / name).exists()]:
        raise UserError(
            f"{out / foreign[0]} is not from an earlier build, and would be overwritten. Give another --out."
        )
    write_folder(out, {**files, _LISTING: "\n".join(files).encode()})
    stale = {out / name for name in earlier - files.keys()}
    emptied = {folder for path in stale for folder in path.parents}
    for path in sorted(out.rglob("*"), reverse=True):
        if path in stale:
            path.unlink()
        elif path in emptied and not any(path.iterdir()):
            path.rmdir()


def release(app: Mapping[str, bytes], has_room: bool = False) -> dict[str, bytes]:
    """Return the files for playing: `app` in its folder, and the three that lead there."""
    folder = f"app-{_version(app)}"
    modules = (name for name in app if name.endswith(".js") and name not in _NOT_PRELOADED)
    index = Template((_PAGE / _INDEX).read_text(encoding="utf-8")).substitute(
        app=folder,
        room='<meta name="room" />' if has_room else "",
        module_preloads="\n    ".join(
            f'<link rel="modulepreload" href="{folder}/{name}" />' for name in modules
        ),
    )
    files = {f"{folder}/{name}": content for name, content in app.items()}
    files |= {"manifest.json": _manifest(folder), _INDEX: index.encode()}
    hashes = {
        name: base64.b64encode(hashlib.sha256(content.replace(b"\r", b"")).digest()).decode()
        for name, content in files.items()
        if name != _INDEX
    }
    facts = json.dumps({"version": _version(files), "folder": folder, "hashes": hashes})
    return files | {_WORKER: f"const RELEASE = {facts};\n".encode() + (_PAGE / _WORKER).read_bytes()}


def _version(files: Mapping[str, bytes]) -> str:
    digests = [(name, hashlib.sha256(content).hexdigest()) for name, content in files.items()]
    return hashlib.sha256(repr(digests).encode()).hexdigest()[:12]


def _manifest(folder: str) -> bytes:
    icons = [
        {
            "src": f"{folder}/icon-{side}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side in _ICON_SIDES
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Short Fuse",
        "start_url": ".",
        "display": "standalone",
        "background_color": icon.NIGHT,
        "theme_color": icon.CASE,
        "icons": icons,
    }
    return json.dumps(manifest, indent=1).encode()


def _licences(of_zip: bytes) -> bytes:
    # The runtime's npm package lacks its licence, which mpremote, from the same repository, shares.
    texts = {
        name: metadata.distribution(package).read_text("licenses/LICENSE") or "The MIT licence."
        for name, package in (("Short Fuse", "shortfuse"), ("MicroPython", "mpremote"))
    } | {"zip.js": of_zip.decode()}
    return "\n\n".join(f"==== {name} ====\n\n{text}" for name, text in texts.items()).encode()
