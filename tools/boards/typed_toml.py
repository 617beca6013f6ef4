"""Reads a board file as people type it: in any case, with pins written as they are printed."""

import re
import tomllib
from pathlib import Path

from ..errors import UserError
from ..files.typed_text import read_typed
from .values import Document

_MOST_BYTES = 16_384
_STRAIGHT = str.maketrans("\u201c\u201d\u2018\u2019\u2212\u2013", "\"\"''--")  # from word processors
_PRODUCT_LINE = re.compile(r"( *product *=)(.*)", re.IGNORECASE)
_END = r"(?= *(?:[,\]}#]|$))"
# A value such as GP8, "8" or 08, which TOML would refuse or take for text.
_WRITTEN_PIN = re.compile(r"""(?<=[=\[,]) *(["']?)(?:gp(?:io)?[ _]?)?0*(\d{1,3})\1""" + _END)
# A value such as ili9341 or 3v3, which lacks its quotes.
_BARE_WORD = re.compile(r"(?<==) *(?!true\b|false\b)([a-z][\w./-]*|\d[\d.]* ?v\d?)" + _END)


def read_document(path: Path) -> Document:
    lines = re.sub(r"[^\S\n]", " ", read_typed(path, _MOST_BYTES)).translate(_STRAIGHT).rstrip().split("\n")
    try:
        return tomllib.loads("\n".join(map(_tidy, lines)))
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = lines[int(place[1]) - 1 if place else -1].strip().lower()[:60]
        raise UserError(f"{path} is not valid TOML: {error}, in `{line}`") from None
    except RecursionError:
        raise UserError(f"{path} is nested too deeply to be a board file") from None


def _tidy(line: str) -> str:
    if line.startswith("```"):  # copied from a page with its fence
        return ""
    if product := _PRODUCT_LINE.fullmatch(line):
        return product[1].lower() + product[2]  # the one value that keeps its capitals
    return _BARE_WORD.sub(r' "\1"', _WRITTEN_PIN.sub(r" \2", line.lower()))
