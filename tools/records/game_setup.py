"""Reads a game's set-up from a person's words, in a record or on the command line, and puts it in words."""

import difflib
from collections.abc import Iterable

from ...engine import games
from ...engine.chance import mix
from ...engine.setup import FIRST_RIVAL, PERSON
from ..errors import UserError
from ..notation import notation_for

_FLAG = (0, 1)
_SEED_BITS = 28
_SEAT_WORDS = ("person", "easy", "normal", "hard", "expert")  # in the order of their numbers


def either(choices: Iterable[object], conjunction: str = "or") -> str:
    """Return "a, b or c"."""
    *most, last = map(str, choices)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def suggestion(word: str, choices: Iterable[str]) -> str:
    """Return a question to end a message with, if `word` looks like a slip for one of the choices."""
    close = difflib.get_close_matches(word[:40], list(choices), n=1, cutoff=0.7)
    return f"; did you mean `{close[0]}`?" if close else ""


def number_among(word: str, choices: Iterable[int]) -> int | None:
    """Return the choice that a word spells. It never converts the word, which may be of any length."""
    return next((choice for choice in choices if word.lstrip("0") == str(choice).lstrip("0")), None)


def read_game(word: str) -> str:
    if word not in games.GAMES:
        raise UserError(f"there is no game `{word}`: choose {either(games.GAMES)}")
    return word


def read_players(game: str, word: str) -> int:
    facts = games.facts(game)
    fewest, most = facts.fewest_players, facts.most_players
    players = number_among(word, range(fewest, most + 1))
    if players is None:
        raise UserError(f"{game} is for {fewest} to {most} players, not {word}")
    return players


def seat_name(seat: int) -> str:
    """Return `person`, a level such as `hard`, or `rival-3`."""
    return f"rival-{seat - FIRST_RIVAL + 1}" if seat >= FIRST_RIVAL else _SEAT_WORDS[seat]


def read_level(game: str, word: str) -> int:
    """Return the computer player that a word names: `easy` to `expert`, or one of the game's rivals."""
    return _read_player(game, word, PERSON + 1, "level")


def read_seat(game: str, word: str) -> int:
    """Return `read_level`, or PERSON for `person`."""
    return _read_player(game, word, PERSON, "player")


def _read_player(game: str, word: str, lowest: int, noun: str) -> int:
    rivals = games.facts(game).rivals
    seats = (*range(lowest, len(_SEAT_WORDS)), *range(FIRST_RIVAL, FIRST_RIVAL + rivals))
    known: dict[str, int] = {seat_name(seat): seat for seat in seats}
    if word not in known:
        choices = [*_SEAT_WORDS[lowest:], *([f"rival-1 to rival-{rivals}"] if rivals else [])]
        raise UserError(f"there is no {noun} `{word}`: choose {either(choices)}")
    return known[word]


def read_option(game: str, name: str, word: str | None) -> tuple[int, int]:
    """Return an option's place among the game's options, and its value."""
    options = dict(games.facts(game).options)
    if name not in options:
        known = f"only {either(options, 'and')}" if options else "nor any other"
        raise UserError(f"{game} has no option `{name}`, {known}")
    index, values = list(options).index(name), options[name]
    if values == _FLAG:
        if word is not None:
            raise UserError(f"option {name} takes no value: name it to turn it on")
        return index, 1
    value = number_among(word, values) if word else None
    if value is None:
        raise UserError(f"option {name} takes {either(sorted(values))}" + (f", not {word}" if word else ""))
    return index, value


def check_playable(game: str, players: int, options: bytes) -> None:
    if not games.facts(game).playable(players, options):
        raise UserError(notation_for(game).explain_setup(players, options))


def describe_options(game: str, options: bytes) -> list[str]:
    """Return `NAME` or `NAME VALUE` for each option that is not at its default."""
    return [
        name if values == _FLAG else f"{name} {value}"
        for (name, values), value in zip(games.facts(game).options, options, strict=True)
        if value != values[0]
    ]


def read_seed(word: str) -> int:
    """Return `fold_seed` of a number of any length. That would take minutes over a megabyte of digits."""
    if not (word.isascii() and word.isdigit()):
        raise UserError(f"a seed is a whole number from 0 up, not {word}")
    bits = f"{_long_number(word):b}"
    seed = int(bits[-_SEED_BITS:], 2)
    for end in range(len(bits) - _SEED_BITS, 0, -_SEED_BITS):
        seed = mix(seed, int(bits[max(end - _SEED_BITS, 0) : end], 2))
    return seed


def _long_number(digits: str) -> int:
    if len(digits) <= 600:  # `int` refuses long strings
        return int(digits)
    half = len(digits) // 2
    scale: int = 10**half
    return _long_number(digits[:-half]) * scale + _long_number(digits[-half:])
