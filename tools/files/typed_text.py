"""Reads a file that a person typed, however their editor saved it. `#` starts a comment in all of them."""

import math
import os
import re
import sys

from charset_normalizer import from_bytes

from ..errors import UserError

MEBIBYTE = 2**20

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]
# Marks from files that were joined, zero-width spaces from pasted text, and DOS's end of file.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a"))
_LINE_END = re.compile(r"\r\r?\n|\r")
_COMMENT = re.compile(r"#.*")


class UnreadableFile(UserError):
    def __init__(self, path: str | os.PathLike[str], reason: str) -> None:
        super().__init__(f"{os.fspath(path)}: {reason}")
        self.reason = reason


def read_typed(path: str | os.PathLike[str], limit: int = MEBIBYTE, shown: bool = False) -> str:
    """Return a file's text with LF for every line end, reading no more than `limit` bytes and one.

    Split it at LF alone: `splitlines` also breaks at characters that a comment may hold.
    If the text will be `shown`, warn when its letters rest on a guess.
    """
    if os.path.isdir(path):
        raise UnreadableFile(path, "this is a folder, not a file")
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise UnreadableFile(path, "there is no such file") from None
    except OSError as error:
        raise UnreadableFile(path, f"the file cannot be read: {error.strerror}") from None
    if len(data) > limit:
        size = f"{limit:,} bytes" if limit % MEBIBYTE else f"{limit // MEBIBYTE} MiB"
        raise UnreadableFile(path, f"the file is larger than {size}")
    reading = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False).best()
    if reading is None:
        raise UnreadableFile(path, "the file is not plain text in Unicode or Windows-1252: save it as UTF-8")
    text = _LINE_END.sub("\n", str(reading)).translate(_INVISIBLE)
    if shown and reading.encoding == "cp1252":
        _warn_of_guess(path, text)
    return text


def _warn_of_guess(path: str | os.PathLike[str], text: str) -> None:
    for number, line in enumerate(_COMMENT.sub("", text).split("\n"), 1):
        if word := next((word for word in line.split(" ") if not word.isascii()), None):
            print(
                f"{os.fspath(path)}, line {number}: the file is not Unicode, so it was read as Windows-1252, "
                f"which gives `{word[:30]}`. If that is wrong, save it as UTF-8 "
                "(in Notepad: Save As, then Encoding).",
                file=sys.stderr,
            )
            return
