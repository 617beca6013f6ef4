"""Reads a file that a person typed, however their editor saved it. `#` starts a comment in all of them."""

import codecs
import os
import re

from ..errors import UserError

MEBIBYTE = 2**20

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# A byte that is not UTF-8 most likely comes from a Western Windows editor. Keys are Python's escapes.
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
# Marks from files that were joined, and zero-width spaces from pasted text.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060"))
_LINE_END = re.compile(r"\r\r?\n|\r")
_COMMENT = re.compile(r"#[^\r\n]*")
_UNTYPED = re.compile(r"[^\t\r\n -~]")


class UnreadableFile(UserError):
    def __init__(self, path: str | os.PathLike[str], reason: str) -> None:
        super().__init__(f"{os.fspath(path)}: {reason}")
        self.reason = reason


def read_typed(path: str | os.PathLike[str], limit: int = MEBIBYTE) -> str:
    """Return a file's text as `decode` gives it, reading no more than `limit` bytes and one."""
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
    return decode(data)


def decode(data: bytes) -> str:
    """Return the text of any bytes at all, with no byte order mark and with LF for every line end.

    Split it at LF alone: `splitlines` also breaks at characters that a foreign comment may hold.
    """
    marked = (encoding for mark, encoding in _MARKS if data.startswith(mark))
    text = _decode_as(data, next(marked, None) or _guess_encoding(data))
    return _LINE_END.sub("\n", text.translate(_INVISIBLE)).removesuffix("\x1a")  # DOS's end of file


def _decode_as(data: bytes, encoding: str) -> str:
    if encoding == "utf-8":
        return data.decode(encoding, "surrogateescape").translate(_STRAY_BYTES)
    return data.decode(encoding, "replace")


def _guess_encoding(data: bytes) -> str:
    """Return the encoding that leaves the most of what is not comment as plain ASCII."""
    if 0 not in data:
        return "utf-8"

    def strangeness(encoding: str) -> float:
        typed = _COMMENT.sub("", _decode_as(data, encoding))
        return _UNTYPED.subn("", typed)[1] / (len(typed) + 1)

    best = min((encoding for _, encoding in reversed(_MARKS)), key=strangeness)
    return best if strangeness(best) < 0.25 else "utf-8"
