"""A checksum shows that a file is as it was written. These show that what was written makes sense."""

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_NUMBERS_OF_A_RECORD = ("rating", "rated", "change", "climbed", "turns", "medals")
_BITS = ("solved", "helped")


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
    if name == "counted-by":
        return are_numbers(value)
    if name == "final":
        is_triple = isinstance(value, list) and len(value) == 3
        return (
            is_triple
            and are_numbers(value[0], seats)
            and are_numbers(value[1], seats)
            and are_numbers(value[2])
        )
    return name not in ("rung", "rival") or (isinstance(value, int) and value >= 0)


def is_sound_record(record: "Any") -> bool:
    try:
        numbers = list(record.get("beat", {}).values())
        numbers += [record.get(key, 0) for key in _NUMBERS_OF_A_RECORD]
        puzzles = record.get("puzzles", {})
        numbers += [puzzles.get("last", 0)] + [len(bytes.fromhex(puzzles.get(key, ""))) for key in _BITS]
        for row, (played, won, best, streak, best_streak) in record["levels"].items():
            numbers += [int(row), played, won, best or 0, streak, best_streak]
    except (AttributeError, KeyError, TypeError, ValueError):
        return False
    return are_numbers(numbers)
