"""Shortens a language's phrases by byte-pair encoding, in the form that firmware/pack.py expands."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from ...firmware.pack import END, ESCAPE

_CODES = 256
_FIRST_CODE = 2
_RARE = 0x100  # added to a byte that has no code, while phrases are worked on as text
_BETWEEN = "\u0200"
_PAIRS_A_PASS = 12  # counting is the slow part


def shorten(phrases: Iterable[bytes]) -> tuple[bytes, dict[bytes, bytes]]:
    """Return a table of codes, and each phrase in those codes."""
    distinct = sorted(set(phrases))
    counts = Counter(b"".join(distinct))
    table = [(ESCAPE, 0)] * _FIRST_CODE
    letters = {byte: chr(_RARE + byte) for byte in range(256)}
    for byte, count in counts.most_common(_CODES // 2):
        if count * 1500 > counts.total():  # else its code would save more on a pair
            letters[byte] = chr(len(table))
            table.append((ESCAPE, byte))
    text = _BETWEEN.join(phrase.decode("latin-1").translate(letters) for phrase in distinct)
    while pairs := _commonest_pairs(text)[: _CODES - len(table)]:
        for first, second in pairs:
            text = text.replace(first + second, chr(len(table)))
            table.append((ord(first), ord(second)))
    escapes = {_RARE + byte: chr(ESCAPE) + chr(byte) for byte in range(256)}
    coded = [(each.translate(escapes) + chr(END)).encode("latin-1") for each in text.split(_BETWEEN)]
    return b"".join(map(bytes, table)), dict(zip(distinct, coded, strict=False))


def _commonest_pairs(text: str) -> list[tuple[str, str]]:
    """Return pairs that cannot overlap, so that replacing one leaves the others' counts true."""
    pairs: list[tuple[str, str]] = []
    counts = Counter(pairwise(text))
    candidates = [pair for pair, count in counts.most_common() if count > 2 and max(pair) < chr(_RARE)]
    for first, second in candidates[: 2 * _PAIRS_A_PASS]:
        if all(first != other[1] and second != other[0] for other in pairs):
            pairs.append((first, second))
    return pairs[:_PAIRS_A_PASS]
