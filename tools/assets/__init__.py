"""Compiles words, fonts and art into the one file that firmware/pack.py reads."""

import io
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from functools import cache
from pathlib import Path

from ...engine import games
from ..compiling import tree
from ..errors import UserError
from ..files.cache import cached_bytes, folder_holding
from ..outside import ADDED
from .sources import language_files


def language_codes() -> list[str]:
    return list(
        dict.fromkeys(["en", *(path.stem for path in language_files(tree.source_folder("firmware")))])
    )


def language_code(typed: str) -> str:
    """Return a code as its file spells it, such as `pt-BR` for `pt_br`. Leave an unknown one as it is."""
    spellings = {code.lower().replace("_", "-"): code for code in language_codes()}
    return typed if typed in spellings.values() else spellings.get(typed.lower().replace("_", "-"), typed)


@cache
def assets_folder() -> Path:
    """Return a folder with the compiled assets, made anew only when their sources change."""
    key = repr([games.GAMES, *((str(path), path.read_bytes()) for path in sorted(_sources()))])
    warnings, _, pack = cached_bytes("assets", key.encode(), _compile).partition(b"\0")
    sys.stderr.write(warnings.decode())
    return folder_holding("assets", {"pack.bin": pack})


def _sources() -> Iterator[Path]:
    firmware = tree.source_folder("firmware")
    for folder in (firmware, *(folder / "firmware" / game for game, folder in ADDED.items())):
        for ending in ("txt", "hex", "rows"):
            yield from filter(Path.is_file, folder.rglob(f"[!.]*.{ending}"))
    yield from (firmware / "pack.py", firmware / "raster.py")
    yield from Path(__file__).parent.glob("[!.]*.*")
    yield tree.source_folder("tools") / "files" / "typed_text.py"


def _compile() -> bytes:
    """Return the warnings, which are due on every run until they are mended, then a zero and the pack."""
    from .pack import compile_pack  # Pillow is slow to import

    with redirect_stderr(io.StringIO()) as warnings:
        try:
            pack = compile_pack(tree.source_folder("firmware"), games.GAMES)
        except UserError as error:
            raise UserError(f"{error}\n{warnings.getvalue()}".rstrip()) from None
    return warnings.getvalue().replace("\0", "").encode(errors="backslashreplace") + b"\0" + pack
