"""Reads a file that a person typed, however their editor saved it. `#` starts a comment in all of them."""

import math
import os
import re
import sys

from charset_normalizer import from_bytes

from ..errors import UserError

MEBIBYTE = 2**20

# Latin-1 stands for Windows-1252, which has no character for five bytes that a foreign comment may hold.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "latin_1"]
_WINDOWS_SIGNS = {byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0xA0)}
# Marks from files that were joined, and zero-width spaces from pasted text.
_INVISIBLE = "\ufeff\u200b\u2060"
# One foreign comment makes a UTF-8 file read as Latin-1. These must outlive that.
_MISREAD = {sign.encode().decode("latin_1"): sign for sign in "×÷−–\xa0" + _INVISIBLE}
_LINE_END = re.compile(r"\r\r?\n|\r")
_COMMENT = re.compile(r"#[^\r\n]*")
_NOT_PLAIN = re.compile(r"[^\t\r\n -~]")


class UnreadableFile(UserError):
    def __init__(self, path: str | os.PathLike[str], reason: str) -> None:
        super().__init__(f"{os.fspath(path)}: {reason}")
        self.reason = reason


def read_typed(path: str | os.PathLike[str], limit: int = MEBIBYTE, shown: bool = False) -> str:
    """Return a file's text as `decode` gives it, reading no more than `limit` bytes and one.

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
    text, is_unicode = _decode(data)
    if shown and not is_unicode:
        _warn_of_guess(path, text)
    return text


def decode(data: bytes) -> str:
    """Return the text of any bytes at all, with no byte order mark and with LF for every line end.

    Split it at LF alone: `splitlines` also breaks at characters that a foreign comment may hold.
    """
    return _decode(data)[0]


def _decode(data: bytes) -> tuple[str, bool]:
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # The library's own ranking weighs the comments too, and in a short file they outvote the rest.
    reading = min(readings, key=lambda each: len(_NOT_PLAIN.findall(_COMMENT.sub("", str(each)))))
    text = re.sub("|".join(_MISREAD), lambda found: _MISREAD[found[0]], str(reading))
    text = text.translate(_WINDOWS_SIGNS | dict.fromkeys(map(ord, _INVISIBLE)))
    text = _LINE_END.sub("\n", text).removesuffix("\x1a")  # DOS's end of file
    return text, reading.encoding != "latin_1"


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
