"""Loads an added game, and checks that each of its modules holds what docs/adding-a-game.md names."""

import importlib
from collections.abc import Callable
from types import ModuleType
from typing import Any

from ...engine.game import Game
from ...engine.player import SCRATCH_BYTES, Player
from ...engine.setup import Setup
from ...firmware.screens.table import Table
from ..errors import UserError
from ..notation import Notation

_MOST_SEATS = 6
_MOST_STATE_BYTES = 512
_RULES_METHODS = ("deal", "to_move", "legal_moves", "refusal", "apply", "view", "score")


def check(game: str) -> None:
    about = _check_facts(game)
    rules = _load(f"engine.{game}.rules")
    _need_class(rules, "Rules", Game, _RULES_METHODS)
    if rules.Rules.STATE_BYTES > _MOST_STATE_BYTES:
        raise UserError(f"{rules.__file__}: STATE_BYTES can be {_MOST_STATE_BYTES} at most")
    _need_class(_load(f"engine.{game}.computer"), "Computer", Player, ("think",))
    _need(_load(f"engine.{game}.advice"), "reason", "a function", callable)
    if about.MEMORY_BYTES:
        _need(_load_asked_for(about, "memory", "MEMORY_BYTES"), "observe", "a function", callable)
    for part, flag in (("ladder", "RIVALS"), ("judge", "HAS_JUDGE"), ("puzzles", "HAS_PUZZLES")):
        if getattr(about, flag, 0):
            _load_asked_for(about, part, flag)

    _need_class(_load(f"firmware.{game}.table"), "TABLE", Table, ("draw", "press"))
    lesson = _load(f"firmware.{game}.lesson")
    _need(lesson, "setup", "a function", callable)
    _need(lesson, "STEPS", "a tuple", _is_sequence)
    _need(lesson, "LOW", "a tuple", lambda value: hasattr(value, "__contains__"))
    _need(
        lesson,
        "setup",
        f'a function that returns a Setup of the game "{game}"',
        lambda make: isinstance(setup := make(), Setup) and setup.game == game,
    )
    _need(
        _load(f"tools.notation.{game}"), "NOTATION", "a Notation", lambda value: isinstance(value, Notation)
    )
    gallery = _load(f"tools.gallery.{game}")
    _need(gallery, "scenes", "a function", callable)
    _need(gallery, "fullest", "a function", callable)


def _check_facts(game: str) -> Any:
    about = _load(f"engine.{game}")
    _need_number(about, "FEWEST_PLAYERS", 2, _MOST_SEATS)
    _need_number(about, "MOST_PLAYERS", about.FEWEST_PLAYERS, _MOST_SEATS)
    _need(about, "OPTIONS", 'pairs of a name and its values from 0 to 255: (("size", (9, 7)),)', _are_options)
    _need(about, "playable", "a function", callable)
    _need(about, "SECRET_HANDS", "True or False", lambda value: value in (True, False))
    _need_number(about, "MEMORY_BYTES", 0, 2**16)
    _need_number(about, "SCRATCH_BYTES", 0, SCRATCH_BYTES)
    return about


def _load(name: str) -> ModuleType:
    return importlib.import_module(f"shortfuse.{name}")


def _load_asked_for(about: ModuleType, part: str, flag: str) -> ModuleType:
    name = f"{about.__name__}.{part}"
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        raise UserError(
            f"{about.__file__}: with {flag} set, the game needs a {part}.py beside this file"
        ) from None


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
