"""Compiles words, fonts and art into the files that firmware/pack.py reads."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from functools import cache
from pathlib import Path

from ...engine import games
from ...firmware.pack import PACKS, TINY_WIDTH
from ..compiling import tree
from ..errors import UserError
from ..files.cache import cached_bytes, folder_holding
from ..outside import ADDED
from .sources import language_files, pictures_beside


def language_codes() -> list[str]:
    return list(
        dict.fromkeys(["en", *(path.stem for path in language_files(tree.source_folder("firmware")))])
    )


def language_code(typed: str) -> str:
    """Return a code as its file spells it, such as `pt-BR` for `pt_br`. Leave an unknown one as it is."""
    spellings = {code.lower().replace("_", "-"): code for code in language_codes()}
    return typed if typed in spellings.values() else spellings.get(typed.lower().replace("_", "-"), typed)


def pack_name(width: int) -> str:
    """Return the one file of `assets_folder` that a board with a panel of this width needs."""
    return PACKS[width < TINY_WIDTH]


@cache
def assets_folder() -> Path:
    """Return a folder with the compiled assets, made anew only when their sources change."""
    key = repr([games.GAMES, *((str(path), path.read_bytes()) for path in sorted(_sources()))])
    warnings, packs = json.loads(cached_bytes("assets", key.encode(), _compile))
    sys.stderr.write(warnings)
    return folder_holding("assets", {name: bytes.fromhex(pack) for name, pack in packs.items()})


def _sources() -> Iterator[Path]:
    firmware = tree.source_folder("firmware")
    for folder in (firmware, *(folder / "firmware" / game for game, folder in ADDED.items())):
        for ending in ("txt", "hex", "rows"):
            yield from filter(Path.is_file, folder.rglob(f"[!.]*.{ending}"))
        yield from pictures_beside(folder / "art.txt")
    yield from (firmware / "pack.py", firmware / "raster.py")
    yield from Path(__file__).parent.glob("[!.]*.*")
    yield tree.source_folder("tools") / "files" / "typed_text.py"


def _compile() -> bytes:
    """Return the warnings, which are due on every run until they are mended, and the packs."""
    from .pack import compile_packs  # Pillow is slow to import

    with redirect_stderr(io.StringIO()) as warnings:
        try:
            packs = compile_packs(tree.source_folder("firmware"), games.GAMES)
        except UserError as error:
            raise UserError(f"{error}\n{warnings.getvalue()}".rstrip()) from None
    return json.dumps([warnings.getvalue(), {name: pack.hex() for name, pack in packs.items()}]).encode()
