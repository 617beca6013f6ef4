"""Compiles words, fonts and art into the one file that firmware/pack.py reads."""

import hashlib
import os
from functools import cache
from pathlib import Path

from ...engine.games import GAMES
from ..compiling import tree


def language_codes() -> list[str]:
    return ["en", *sorted(path.stem for path in (tree.source_folder("firmware") / "languages").glob("*.txt"))]


@cache
def assets_folder() -> Path:
    """Return a folder with the compiled assets, made anew only when their sources change."""
    firmware = tree.source_folder("firmware")
    sources = [*firmware.rglob("*.txt"), *firmware.rglob("*.hex"), firmware / "pack.py"]
    digest = hashlib.sha256(repr(GAMES).encode())
    for path in sorted([*sources, *Path(__file__).parent.glob("*.py")]):
        digest.update(path.name.encode() + path.read_bytes())
    folder = tree.cache_folder() / "assets" / digest.hexdigest()[:24]
    if not (folder / "pack.bin").exists():
        from .pack import compile_pack  # Pillow is slow to import

        content = compile_pack(firmware, GAMES)
        folder.mkdir(parents=True, exist_ok=True)
        partial = folder.with_suffix(f".{os.getpid()}")
        partial.write_bytes(content)
        partial.replace(folder / "pack.bin")
    return folder
