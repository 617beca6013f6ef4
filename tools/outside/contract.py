"""Loads an added game, and checks that each of its modules holds what docs/adding-a-game.md names."""

import importlib
import importlib.util
import re
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from ...engine.cards.game import CardGame
from ...engine.cards.piles import ACTION, MOST_CARDS, OPTIONS, SCORES
from ...engine.game import Game
from ...engine.player import SCRATCH_BYTES, Player
from ...engine.setup import Setup
from ...firmware.screens.table import Table
from ..errors import UserError
from ..notation import Notation
from ..notation.by_default import card_name

_MOST_SEATS = 6
_MOST_STATE_BYTES = 512
_RULES_METHODS = ("deal", "to_move", "legal_moves", "refusal", "apply", "view", "score")
_ASKED_FOR = {
    "MEMORY_BYTES": "memory",
    "RIVALS": "ladder",
    "HAS_JUDGE": "judge",
    "HAS_PUZZLES": "puzzles",
    "MEDALS": "medals",
}
_HEADER_WORDS = ("game", "players", "seed", "first", "seats", "puzzle", "option", "deck", "ignite")


def check(game: str) -> None:
    about = _check_facts(game)
    rules = _load(f"engine.{game}.rules")
    _need_class(rules, "Rules", Game, _RULES_METHODS)
    if rules.Rules.STATE_BYTES > _MOST_STATE_BYTES:
        raise UserError(f"{rules.__file__}: STATE_BYTES can be {_MOST_STATE_BYTES} at most")
    is_card_game = issubclass(rules.Rules, CardGame)
    if is_card_game:
        _check_card_game(about, rules)
    if computer := _find(f"engine.{game}.computer"):
        _need_class(computer, "Computer", Player, ("think",))
    elif not is_card_game:
        path = Path(str(rules.__file__)).with_name("computer.py")
        raise UserError(f"{path} is missing, and a game needs one unless its Rules are a CardGame")
    if advice := _find(f"engine.{game}.advice"):
        _need(advice, "reason", "a function", callable)
    for flag, part in _ASKED_FOR.items():
        if getattr(about, flag, 0) and not _find(f"engine.{game}.{part}"):
            raise UserError(f"{about.__file__}: with {flag} set, the game needs a {part}.py beside this file")
    if getattr(about, "MEMORY_BYTES", 0):
        _need(_load(f"engine.{game}.memory"), "observe", "a function", callable)

    table = _load(f"firmware.{game}.table")
    _need_class(table, "TABLE", Table, ("press",))
    if lesson := _find(f"firmware.{game}.lesson"):
        _check_lesson(game, lesson)
    if notation := _find(f"tools.notation.{game}"):
        _need(notation, "NOTATION", "a Notation", lambda value: isinstance(value, Notation))
    if gallery := _find(f"tools.gallery.{game}"):
        _need(gallery, "scenes", "a function", callable)
        _need(gallery, "fullest", "a function", callable)


def _check_facts(game: str) -> Any:
    about: Any = _load(f"engine.{game}")
    _need_number(about, "FEWEST_PLAYERS", 2, _MOST_SEATS)
    _need_number(about, "MOST_PLAYERS", about.FEWEST_PLAYERS, _MOST_SEATS)
    _need(about, "SECRET_HANDS", "True or False", lambda value: value in (True, False))
    if hasattr(about, "OPTIONS"):
        kind = 'pairs of a name and its values from 0 to 255: (("size", (9, 7)),)'
        _need(about, "OPTIONS", kind, _are_options)
    if hasattr(about, "playable"):
        _need(about, "playable", "a function", callable)
    for name, most in (("MEMORY_BYTES", 2**16), ("SCRATCH_BYTES", SCRATCH_BYTES)):
        if hasattr(about, name):
            _need_number(about, name, 0, most)
    return about


def _check_card_game(about: ModuleType, module: ModuleType) -> None:
    _need_class(module, "Rules", CardGame, ("start", "make"))
    deck, actions = module.Rules.DECK, module.Rules.ACTIONS
    if not isinstance(deck, bytes) or not 0 < len(deck) <= MOST_CARDS or max(deck) >= ACTION:
        raise UserError(
            f"{module.__file__}: `DECK` must be bytes: 1 to {MOST_CARDS} cards, each below {ACTION}"
        )
    is_word = re.compile("[a-z][a-z-]*").fullmatch
    if not _is_sequence(actions) or not all(isinstance(word, str) and is_word(word) for word in actions):
        raise UserError(f'{module.__file__}: `ACTIONS` must be a tuple of words in small letters: ("draw",)')
    if taken := {*_HEADER_WORDS, *map(card_name, deck)}.intersection(actions):
        raise UserError(f"{module.__file__}: an action cannot be `{min(taken)}`, which a record uses already")
    if len(getattr(about, "OPTIONS", ())) > SCORES - OPTIONS:
        raise UserError(f"{about.__file__}: a CardGame can have {SCORES - OPTIONS} options at most")


def _check_lesson(game: str, lesson: ModuleType) -> None:
    _need(lesson, "setup", "a function", callable)
    _need(lesson, "STEPS", "a tuple", _is_sequence)
    _need(lesson, "LOW", "a tuple", lambda value: hasattr(value, "__contains__"))
    _need(
        lesson,
        "setup",
        f'a function that returns a Setup of the game "{game}"',
        lambda make: isinstance(setup := make(), Setup) and setup.game == game,
    )


def _load(name: str) -> ModuleType:
    return importlib.import_module(f"shortfuse.{name}")


def _find(name: str) -> ModuleType | None:
    """Load a module that a game may do without."""
    return _load(name) if importlib.util.find_spec(f"shortfuse.{name}") else None


def _need(module: ModuleType, name: str, kind: str, is_right: Callable[[Any], object]) -> None:
    if not hasattr(module, name):
        raise UserError(f"{module.__file__}: `{name}` is missing; it must be {kind}")
    if not is_right(getattr(module, name)):
        raise UserError(f"{module.__file__}: `{name}` must be {kind}")


def _need_number(module: ModuleType, name: str, least: int, most: int) -> None:
    kind = f"a number from {least} to {most:,}"
    _need(module, name, kind, lambda value: isinstance(value, int) and least <= value <= most)


def _need_class(module: ModuleType, name: str, base: type, methods: tuple[str, ...]) -> None:
    kind = f"a subclass of {base.__name__}"
    _need(module, name, kind, lambda value: isinstance(value, type) and issubclass(value, base))
    for method in methods:
        if getattr(getattr(module, name), method) is getattr(base, method):
            raise UserError(f"{module.__file__}: `{name}` needs a method `{method}`")


def _is_sequence(value: object) -> bool:
    return isinstance(value, tuple | list)


def _are_options(options: object) -> bool:
    return isinstance(options, tuple | list) and all(map(_is_option, options))


def _is_option(option: object) -> bool:
    match option:
        case (str(), tuple() | list() | range() | bytes() as values) if values:
            return all(isinstance(value, int) and 0 <= value <= 255 for value in values)
    return False
