"""A game as it is played: its position, the computers' memory of it, and the way back for undo.

Memory is fixed however long the game. One checkpoint stands before the oldest action that can still be
taken back, and undo plays forward from there. Older moves are only in flash.
"""

from . import games
from .game import NOBODY, REVEALED, SHOWN
from .native import const
from .setup import PERSON

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .game import Game
    from .setup import Setup

# Saves hold undos, so this may grow but never shrink.
REACH = const(128)  # moves
_ROOM_FOR_A_TURN = const(48)


class History:
    def __init__(self, setup: "Setup") -> None:
        self.setup = setup
        self.game: "Game" = games.deal(setup)
        self.memory = bytearray(games.facts(setup.game).memory_bytes)
        self.count = 0
        self.acted_at = [0] * len(setup.seats)  # events.end just after each seat's latest move
        self._observe = games.part(setup.game, "memory").observe if self.memory else None
        if self._observe:
            self._observe(self.memory, self.game.events)

        live: "tuple[Any, ...]" = (self.game.state, self.game.events.ring, self.memory, self.acted_at)
        self._copies = [(part, part[:]) for part in live]
        self._first = self._end = 0  # of the events, at the checkpoint
        self._moves = bytearray(REACH)  # since the checkpoint
        self._opens_action = bytearray(REACH)
        self._kept = 0  # how many of those there are: none when nothing can be undone
        self._person = NOBODY  # whose actions they are

    def seed(self) -> int:
        """Return the seed for a computer's decision here."""
        return self.setup.computer_seed(self.count)

    def play(self, move: int) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        game = self.game
        seat = game.to_move()
        kept = self._kept
        opens = False
        if seat == NOBODY or kept == REACH:
            kept = 0
        if seat != NOBODY and self.setup.seats[seat] == PERSON:
            if move == game.interruption():
                kept = 0  # time that has run out cannot be had back
            elif not game.midway():
                opens = True
                if not kept or seat != self._person or kept > REACH - _ROOM_FOR_A_TURN:
                    if not game.refusal(move):
                        self._checkpoint(seat)
                    kept = 0
        gave_away = self._advance(seat, move)
        self.count += 1
        if (kept or opens) and not gave_away & (REVEALED if seat == self._person else REVEALED | SHOWN):
            self._moves[kept] = move
            self._opens_action[kept] = opens
            self._kept = kept + 1
        else:
            self._kept = 0

    def can_undo(self) -> bool:
        is_a_persons = self._kept > 0 and self.setup.seats[self._person] == PERSON
        return is_a_persons and self.game.to_move() != NOBODY and len(self._copies) > 0

    def forbid_undo(self) -> None:
        """Put all the moves so far beyond undo."""
        self._kept = 0

    def forgo_undo(self) -> None:
        """Do without it from now on, and without the checkpoint's memory."""
        self._copies = []

    def undo(self) -> None:
        """Take back the latest action of a person, whole or begun, and the computers' replies to it."""
        if not self.can_undo():
            raise ValueError("nothing to undo")
        kept = self._kept - 1
        while not self._opens_action[kept]:
            kept -= 1
        self.count -= self._kept - kept
        self._kept = kept
        game = self.game
        for part, copy in self._copies:
            part[:] = copy
        game.events.first = self._first
        game.events.end = self._end
        for index in range(kept):
            self._advance(game.to_move(), self._moves[index])

    def _checkpoint(self, seat: int) -> None:
        self._person = seat
        for part, copy in self._copies:
            copy[:] = part
        self._first = self.game.events.first
        self._end = self.game.events.end

    def _advance(self, seat: int, move: int) -> int:
        game = self.game
        gave_away = game.play(move)
        if self._observe:
            self._observe(self.memory, game.events)
        if seat != NOBODY:
            self.acted_at[seat] = game.events.end
        return gave_away
