"""Reads a phrase's placeholders. The English alone shows what each value is, so a translation must fit it."""

from collections import defaultdict
from collections.abc import Collection
from string import Formatter
from typing import NamedTuple

VALUES = ("0", "1", "2")
_SEAT, _LETTER, _NUMBER = "a seat", "a letter", "a number"
_KINDS = {
    **dict.fromkeys(("name", "mark", "who", "@colour"), _SEAT),
    **dict.fromkeys(("", "+", "plural"), _NUMBER),
    "letter": _LETTER,
}


class Placeholder(NamedTuple):
    """`{value:form|choice|choice}`"""

    value: str
    form: str
    choices: list[str]

    def __str__(self) -> str:
        spec = "|".join([self.form, *self.choices])
        return f"{{{self.value}:{spec}}}" if spec else f"{{{self.value}}}"

    @property
    def kind(self) -> str:
        other = (
            f"one of {len(self.choices)} choices" if self.form == "pick" else f"one of the list {self.form}"
        )
        return _KINDS.get(self.form, other)


def parse(text: str) -> list[str | Placeholder]:
    """Return a phrase's text and placeholders, in order."""
    try:
        fields = list(Formatter().parse(text))
    except ValueError:
        raise ValueError("a brace has no partner") from None
    parts: list[str | Placeholder] = []
    for literal, value, spec, conversion in fields:
        if set("{}") & set(literal + (spec or "")):
            raise ValueError("a brace has no partner")
        parts.append(literal)
        if value is not None:
            form, *choices = (spec or "").split("|")
            parts.append(Placeholder(f"{value}!{conversion}" if conversion else value, form, choices))
    return parts


def lists_used(text: str) -> set[str]:
    return {each.form[1:] for each in _of_values(text) if each.form.startswith("@")}


def misfit(translation: str, english: str, lists: Collection[str]) -> str:
    """Return why a translation cannot stand in for the English, or "". `lists` are those within its reach."""
    kinds = defaultdict(set)
    for each in _of_values(english):
        kinds[each.value].add(each.kind)
    for each in _of_values(translation):
        if not _fits(each, kinds[each.value]):
            truth = f"is {' and '.join(sorted(kinds[each.value]))}" if kinds[each.value] else "is not used"
            return f"{each} takes {each.kind}, but value {each.value} {truth} in the English"
    return "".join(f"there is no list @{stem}" for stem in sorted(lists_used(translation) - set(lists))[:1])


def _of_values(text: str) -> list[Placeholder]:
    """Leave out the keys' labels, and what is no placeholder at all: compiling refuses that."""
    given = (part for part in parse(text) if isinstance(part, Placeholder) and part.value in VALUES)
    return [each for each in given if each.form in (*_KINDS, "pick") or each.form.startswith("@")]


def _fits(placeholder: Placeholder, kinds: set[str]) -> bool:
    """Names, shapes and letters are few, and could crash the console. Other forms can show any value."""
    match placeholder.form:
        case "name" | "mark" | "who":
            return _SEAT in kinds
        case "letter":
            return bool(kinds - {_NUMBER})
        case "pick" if any(kind.endswith("choices") for kind in kinds):
            return placeholder.kind in kinds
    return bool(kinds)
