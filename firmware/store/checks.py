"""A checksum shows that a file is as it was written. These show that what was written makes sense."""

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


def are_numbers(values: "Any", count: int = -1) -> bool:
    """Tell whether this is a list of whole numbers, and of this length if one is given."""
    return (
        isinstance(values, list)
        and count in (-1, len(values))
        and all(isinstance(each, int) for each in values)
    )


def is_sound_tag(name: str, value: "Any", seats: int) -> bool:
    if name in ("players", "wins"):
        return are_numbers(value, seats)
    if name == "final":
        is_triple = isinstance(value, list) and len(value) == 3
        return (
            is_triple
            and are_numbers(value[0], seats)
            and are_numbers(value[1], seats)
            and are_numbers(value[2])
        )
    return name not in ("rung", "rival") or (isinstance(value, int) and value >= 0)


def are_sound_settings(settings: "dict[str, Any]") -> bool:
    try:
        everyone = settings.get("players", [[1, "", 0]])
        names = [name for number, name, face in everyone if are_numbers([number, face]) and number > 0]
        is_whole = 0 < len(everyone) == len(names)
        names += [settings[key] for key in settings if key.startswith("name.")]
        return is_whole and all(isinstance(name, str) for name in names)
    except (TypeError, ValueError):
        return False


def is_sound_record(record: "dict[str, Any]") -> bool:
    try:
        for entry in record.values():
            numbers = [entry["counted"]] + list(entry.get("beat", {}).values())
            numbers += [entry[key] for key in entry if key.startswith("counted")]
            numbers += [entry.get(key, 0) for key in ("rating", "rated", "change", "climbed", "turns")]
            for row, (played, won, best, streak, best_streak) in entry["levels"].items():
                numbers += [int(row), played, won, best or 0, streak, best_streak]
            if not are_numbers(numbers):
                return False
    except (AttributeError, KeyError, TypeError, ValueError):
        return False
    return True
