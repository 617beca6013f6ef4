"""Compares a translation's placeholders with the English, which alone shows what each value is."""

import re
from collections import defaultdict

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_SEAT, _LETTER, _NUMBER = "a seat", "a letter", "a number"
_KINDS = {
    **dict.fromkeys(("name", "mark", "who", "@colour"), _SEAT),
    **dict.fromkeys(("", "+", "plural"), _NUMBER),
    "letter": _LETTER,
}


class Outdated(Exception):
    """The translation fits the phrase as it was released, but not as it is now."""


def lists_used(text: str) -> set[str]:
    return {form[1:] for _, form, _ in _placeholders(text) if form.startswith("@")}


def check(key: str, translation: str, english: str, released: str) -> None:
    """Raise Outdated, or ValueError for a form that could crash the console with the value that it gets."""
    now, then = _kinds(english), _kinds(released)
    outdated = False
    for value, form, choices in _placeholders(translation):
        kind = _kind(form, choices)
        if kind in now[value]:
            continue
        was_meant = kind in then[value] or not now[value] or not _is_safe(form, now[value])
        if then[value] and was_meant and _is_safe(form, then[value]):
            outdated = True
        elif not _is_safe(form, now[value]) and not (key.startswith("event.") and value == "0"):
            truth = f"is {' and '.join(sorted(now[value]))}" if now[value] else "is not used"
            raise ValueError(
                f"{{{value}:{form}}} takes {kind}, but value {value} {truth} in the English: {english!r}"
            )
        elif not _is_safe(form, now[value]):
            outdated = True  # an event's first value is a seat, but it may be nobody's
    if outdated:
        raise Outdated


def _placeholders(text: str) -> list[tuple[str, str, int]]:
    """Return the value, the form and the number of choices of each that shows a value."""
    split = (inside.partition(":") for inside in PLACEHOLDER.findall(text))
    return [
        (value, form.split("|")[0], form.count("|")) for value, _, form in split if value in ("0", "1", "2")
    ]


def _kinds(text: str) -> defaultdict[str, set[str]]:
    kinds = defaultdict(set)
    for value, form, choices in _placeholders(text):
        kinds[value].add(_kind(form, choices))
    return kinds


def _kind(form: str, choices: int) -> str:
    return _KINDS.get(form) or (f"one of {choices} choices" if form == "pick" else f"one of the list {form}")


def _is_safe(form: str, kinds: set[str]) -> bool:
    """Names, shapes and letters are few. Every other form can show any value."""
    if form in ("name", "mark", "who"):
        return _SEAT in kinds
    return form != "letter" or bool(kinds - {_NUMBER})
