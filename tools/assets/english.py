"""Says a game's English phrase as plain text, for the commands that print what the device would show."""

from functools import cache

from ...engine import games
from ..compiling import tree
from .phrases import Language, read_languages
from .placeholders import VALUES, Placeholder, parse


def say(game: str, key: str, *values: int) -> str:
    """Name seats and lines as a record does. Return "" for a phrase that the game lacks."""
    phrase = _english().sections[game].get(key) or _english().sections[""].get(key)
    values = (*values, 0, 0, 0)

    def fill(part: str | Placeholder) -> str:
        if isinstance(part, str) or part.value not in VALUES:
            return str(part)
        value = values[int(part.value)]
        match [part.form, *part.choices]:
            case ["+"]:
                return f"{value:+}"
            case ["letter"]:
                return chr(ord("a") + value)
            case ["name" | "mark" | "who"]:
                return f"seat {value + 1}"
            case ["plural", one, many]:
                return one if value == 1 else many
            case ["pick", *choices]:
                return choices[value]
            case [stem] if stem.startswith("@"):
                return say(game, f"{stem[1:]}.{value}")
        return str(value)

    return " ".join("".join(map(fill, parse(phrase.text))).split()) if phrase else ""


@cache
def _english() -> Language:
    return read_languages(tree.source_folder("firmware"), games.GAMES)["en"]
