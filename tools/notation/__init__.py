"""Each game's words in a record. A game's module here holds `NOTATION`, an instance of `Notation`."""

import importlib
import importlib.util
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache

from ...engine.game import Game
from ...engine.setup import Setup


class NotationError(ValueError):
    """Words that are no move here. The message is the reason that the user reads."""


class Notation(ABC):
    title: str
    #: For each header word that spells out a shuffle, in order of pile number: its cards' names and bytes.
    piles: Mapping[str, Mapping[str, int]]
    #: Whether the starting seat is drawn by lot, so that a record may say `first`.
    draws_lots: bool
    #: Whether each shuffle is of a full pile, so that a short line is a fault even if play never reaches it.
    shuffles_whole_piles = False

    @abstractmethod
    def full_pile(self, pile: int, options: bytes) -> bytes:
        """Return every card that a shuffle of this pile can hold."""

    @abstractmethod
    def read_action(self, game: Game, words: Sequence[str]) -> list[int]:
        """Return the moves for one line, given in lower case with plain `x`, `/` and `-`. Plays nothing."""

    @abstractmethod
    def write_action(self, game: Game, moves: Sequence[int]) -> str:
        """Return the line for the moves of one whole action that is about to be played."""

    @abstractmethod
    def explain_refusal(self, game: Game, move: int) -> str:
        """Say why the game refuses this move now."""

    @abstractmethod
    def tell(self, kind: int, seat: int, a: int, b: int) -> str | None:
        """Put an event in words, with seats counted from 1; None for one not worth telling."""

    def explain_setup(self, players: int, options: bytes) -> str:
        """Say why the game's `playable` turns this set-up down."""
        return f"these options do not allow {players} players"

    def read_puzzle(self, words: Sequence[str]) -> Setup:
        """Return the set-up that the words of a `puzzle` line lay out."""
        raise NotationError(f"{self.title} has no `puzzle` line")

    def write_puzzle(self, setup: Setup) -> str | None:
        """Return the words of the `puzzle` line, if this set-up needs one."""
        return None


@cache
def notation_for(game: str) -> Notation:
    if not importlib.util.find_spec(f".{game}", __package__):
        from .by_default import default_notation

        return default_notation(game)
    notation: Notation = importlib.import_module(f".{game}", __package__).NOTATION
    return notation
