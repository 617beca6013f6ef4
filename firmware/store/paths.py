"""What things are called: the files of the data folder, and the keys of the entries in them."""

from ...engine.native import const

# The index has the name that older versions give their settings, so they see that the folder is newer.
INDEXES = ("settings.dat", "settings.bak")
PAGE = const("page")
TWIN = const("twin")
TAIL = const("tail")

# A slot's key is its name, and a past game's begins with a digit. The others begin with these.
RECORD = const("=")
ASIDE = const("!")
LEFT = const("~")  # the whole key of a game that was filed but not kept, for as long as it may be open

_OLD_NAMES = ("playing", "finished", "damaged", "statistics", "player")


def page_path(folder: str, number: int, ending: str = PAGE) -> str:
    return "%s/%d.%s" % (folder, number, ending)


def save_paths(folder: str, number: int) -> "tuple[str, str]":
    return page_path(folder, number), page_path(folder, number, TAIL)


def page_number(name: str) -> int:
    """Return the number of the page that a file belongs to, or 0 for any other file."""
    number, _, ending = name.partition(".")
    return int(number) if ending in (PAGE, TWIN, TAIL) and is_number(number) else 0


def is_old(name: str) -> bool:
    """Tell whether only formats 1 and 2 have a file or folder of this name."""
    return name.replace("-", ".").partition(".")[0] in _OLD_NAMES


def is_number(text: str) -> bool:
    return bool(text) and not text.strip("0123456789")


def record_key(player: int, game: str) -> str:
    return "%s%s-%d" % (RECORD, game, player)


def past_key(number: int, game: str) -> str:
    return "%06d-%s" % (number, game)


def game_of(key: str) -> str:
    """A slot is GAME, GAME-KIND or GAME-KIND-PLAYER. A past game is NUMBER-GAME."""
    parts = key.split("-")
    return parts[-1] if is_number(parts[0]) else parts[0]


def owner_of(key: str) -> int:
    """Return the player whose slot or record this is, or 0 if it is everyone's."""
    last = key.rpartition("-")[2]
    return int(last) if is_number(last) else 0
