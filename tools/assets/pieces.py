"""Compiles a phrase into the pieces that firmware/pen.py fills in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...firmware.pack import CHUNK
from ...hw import intents
from .fonts import SEAT_MARKS, Alphabet
from .placeholders import VALUES, Placeholder, parse

_TEXT, _NUMBER, _SIGNED, _NAME, _SYMBOL, _LABEL = range(1, 7)
_LABELS = {"confirm": intents.CONFIRM, "back": intents.BACK}
_LONGEST = 230  # leaves room in the pen's line for names and numbers
_PEN_LINE = 255
_LONGEST_NUMBER, _LONGEST_NAME = 5, 8


@dataclass
class Compiler:
    texts: Mapping[str, str]  #: every phrase within reach, by key
    alphabet: Alphabet

    def compile(self, text: str) -> bytes:
        parts = parse(text)
        letters = sum(len(part) for part in parts if isinstance(part, str))
        if letters > _LONGEST:
            raise ValueError(f"a phrase can have {_LONGEST} characters")
        longest = letters + sum(self._longest(part) for part in parts if isinstance(part, Placeholder))
        if longest > _PEN_LINE:
            raise ValueError(
                f"filled in, the phrase may have {longest} characters, and {_PEN_LINE} is the most"
            )
        pieces: list[bytes] = []
        for part in parts:
            pieces += [self._text(part)] if isinstance(part, str) else self._placeholder(part)
        compiled = b"".join(pieces) + b"\0"
        if len(compiled) > CHUNK:
            raise ValueError(f"the phrase compiles to {len(compiled)} bytes, and {CHUNK} is the most")
        return compiled

    def _longest(self, part: Placeholder) -> int:
        match [part.form, *part.choices]:
            case ["plural" | "pick", *choices]:
                return max(map(len, choices), default=0)
            case [listed] if listed.startswith("@"):
                return max(len(choice) for _, choice in self._listed(listed[1:]))
            case ["name" | "who"]:
                return _LONGEST_NAME
            case ["mark" | "letter"]:
                return 1
        return _LONGEST_NUMBER

    def _text(self, text: str, value: int = 0, least: int = 0, most: int = 255) -> bytes:
        return (
            bytes([_TEXT << 2 | value, least, most, len(text)]) + self.alphabet.encode(text) if text else b""
        )

    def _placeholder(self, part: Placeholder) -> Iterator[bytes]:
        if part.value in _LABELS and not part.form:
            yield bytes([_LABEL << 2, _LABELS[part.value]])
            return
        if part.value not in VALUES:
            raise ValueError(f"{part} must start with 0, 1 or 2")
        value = int(part.value)
        mark = bytes([_SYMBOL << 2 | value]) + self.alphabet.encode(SEAT_MARKS[0])
        name = bytes([_NAME << 2 | value])
        match [part.form, *part.choices]:
            case [""]:
                yield bytes([_NUMBER << 2 | value])
            case ["+"]:
                yield bytes([_SIGNED << 2 | value])
            case ["name"]:
                yield name
            case ["mark"]:
                yield mark
            case ["who"]:
                yield mark + name
            case ["letter"]:
                yield bytes([_SYMBOL << 2 | value, ord("A")])
            case ["plural", one, many]:
                least = 0 if "0" in self.texts["language.singular"] else 1
                yield self._text(one, value, least, 1) + self._text(many, value, 2)
                yield self._text(many, value, 0, 0) if least else b""
            case ["pick", *choices] if len(choices) <= 256:
                yield from (self._text(choice, value, n, n) for n, choice in enumerate(choices))
            case [listed] if listed.startswith("@"):
                yield from (self._text(choice, value, n, n) for n, choice in self._listed(listed[1:]))
            case _:
                raise ValueError(f"{part} is no known placeholder")

    def _listed(self, stem: str) -> list[tuple[int, str]]:
        keys = ((n, f"{stem}.{n}") for n in range(256))
        choices = [(n, self.texts[key]) for n, key in keys if key in self.texts]
        if not choices:
            raise ValueError(f"there is no phrase {stem}.N")
        return choices
