"""Whose hand may be on a screen that several people share."""

from ..engine import games
from ..engine.game import NOBODY
from ..engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .feed import Feed


class Secrecy:
    def __init__(self, feed: "Feed", own_seat: int = NOBODY) -> None:
        """With an `own_seat`, the screen is that seat's alone."""
        self._feed = feed
        self._own_seat = own_seat
        self.open_hands = bool(feed.tags.get("open"))
        is_shared = own_seat == NOBODY and not self.open_hands
        self.has_curtain = is_shared and games.facts(feed.setup.game).secret_hands
        people = self.people()
        #: The person who is known to be alone with the device.
        self._holder = people[0] if len(people) == 1 else NOBODY
        #: For a person who is away: the position that they left, and the moves made since.
        self.missed: "dict[int, tuple[bytes, bytearray]]" = {}
        self.forget_missed()

    def people(self) -> "list[int]":
        return [seat for seat in range(self._feed.game.players) if self._feed.is_person(seat)]

    def viewer(self, shown: int, has_secrets: bool = True) -> int:
        """Return the seat whose view may be shown now, in place of the seat `shown`."""
        if self._own_seat != NOBODY:
            return self._own_seat
        people = self.people()
        mover = self._feed.game.to_move()
        if self.has_curtain and has_secrets:
            is_alone = people == [self._holder]
            has_turn = mover in people and mover == self._holder
            return self._holder if is_alone or has_turn else NOBODY
        for seat in (mover, shown):
            if seat in people:
                return seat
        return people[0] if people else NOBODY

    def uncover(self, seat: int) -> None:
        """Note that a person has come through the curtain."""
        self._holder = seat

    def cover(self) -> bool:
        """Note that others may now be looking. Tell whether there is a hand that they must not see."""
        if self.people() != [self._holder]:
            self._holder = NOBODY
        return self.has_curtain and self._holder == NOBODY

    def forget_missed(self) -> None:
        """Count what people miss from this position on."""
        state = bytes(self._feed.game.state)
        people = self.people()
        self.missed = {seat: (state, bytearray()) for seat in people if self.has_curtain and len(people) > 1}

    def note_action(self, seat: int, moves: "bytes | bytearray") -> None:
        """Follow an action that has just been made."""
        game = self._feed.game
        if game.to_move() != seat:
            self.cover()
        for _, since in self.missed.values():
            since.extend(moves)
        if seat in self.missed:
            self.missed[seat] = (bytes(game.state), bytearray())
