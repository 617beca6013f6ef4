"""The host's side of the wire: it invites, admits, knows who is there, and brings each guest their papers.

A guest keeps saying which papers it has, and each such status is answered with the next piece that it lacks.
So nothing is ever resent or acknowledged as such, and either side can start afresh at any moment.
"""

import struct

from ...engine.game import NOBODY
from ...engine.native import const
from . import papers
from .wire import EVERYONE, INVITATION, NO_SEAT_LEFT, PIECE, SILENCE_MS, STATUS, VERSION, Wire, digest

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...hw.system import System
    from .papers import People
    from .wire import Message

# What a guest wants.
A_SEAT = const(0)
TO_WATCH = const(1)

_INVITATION_MS = const(400)
_PIECE_BYTES = const(160)  # so that a frame fits in a UART's buffer while its console draws
_MOST_WATCHERS = const(2)
_STATUS_BYTES = const(25)


class Visitor:
    def __init__(self, token: bytes, seat: int) -> None:
        self.token = token  # which only its console and the host know
        self.seat = seat
        self.peer = -1
        self.silent_ms = SILENCE_MS
        self.action = (-1, b"")  # its latest: after how many moves, and the moves
        self._papers = [b"", b"", b""]
        self._digests = [b"", b"", b""]
        self._has = b""

    def is_here(self) -> bool:
        return self.silent_ms < SILENCE_MS

    def give(self, paper: bytes) -> None:
        self._papers[paper[0]] = paper
        self._digests[paper[0]] = digest(paper)

    def lacks(self) -> int:
        """Return the kind of the first paper that it has yet to get, or -1."""
        for kind in range(len(self._papers)):
            if self._papers[kind] and self._digests[kind] != self._has[4 * kind : 4 * kind + 4]:
                return kind
        return -1

    def next_piece(self, has: bytes = b"", fetching: bytes = b"", offset: int = 0) -> bytes:
        self._has = has or self._has
        kind = self.lacks()
        if kind < 0:
            return b""
        paper, wanted = self._papers[kind], self._digests[kind]
        offset = offset if fetching == wanted else 0
        return wanted + struct.pack("<HH", len(paper), offset) + paper[offset : offset + _PIECE_BYTES]


class Porter:
    def __init__(self, system: "System", game: str, table: bytes, people: "People") -> None:
        self.table = table
        self.people = people
        self.visitors: "list[Visitor]" = []
        #: A bit for each seat that the game is waiting for, which everyone is told.
        self.missing = 0
        #: Somebody has come or gone, and papers are due.
        self.has_news = True
        self._game = game
        self.wire = Wire(system)
        self._since_invitation_ms = _INVITATION_MS

    def work(self, elapsed: int) -> None:
        for visitor in self.visitors[:]:
            visitor.silent_ms = min(visitor.silent_ms + elapsed, 2 * SILENCE_MS)
            if visitor.silent_ms == 2 * SILENCE_MS:
                self.miss(visitor)
        for message in self.wire.receive():
            if message.kind == STATUS and message.version == VERSION and message.table == self.table:
                try:
                    self._hear(message)
                except ValueError:
                    pass
        self._since_invitation_ms += elapsed
        if self._since_invitation_ms >= _INVITATION_MS:
            self._since_invitation_ms = 0
            self.wire.send(EVERYONE, INVITATION, self.table, self._game.encode())

    def action_of(self, seat: int) -> "tuple[int, bytes]":
        return next(visitor.action for visitor in self.visitors if visitor.seat == seat)

    def deliver(self) -> None:
        """Start on new papers without waiting to be asked."""
        for visitor in self.visitors:
            if visitor.is_here():
                self._send(visitor, visitor.next_piece())

    def admit(self, token: bytes, wish: int, person: bytes) -> "Visitor | None":
        """Return the visitor that has a token. Once the game has begun, a stranger can only watch."""
        for visitor in self.visitors:
            if visitor.token == token:
                return visitor
        if wish != TO_WATCH or len(self.visitors) - len(self.people) + 1 >= _MOST_WATCHERS:
            return None
        self.visitors.append(Visitor(token, NOBODY))
        self.has_news = True
        return self.visitors[-1]

    def miss(self, visitor: Visitor) -> None:
        """A seat is kept for good, and a watcher's place is not."""
        if visitor.seat == NOBODY:
            self.visitors.remove(visitor)

    def _hear(self, message: "Message") -> None:
        body = message.body
        person, moves = papers.split(body[_STATUS_BYTES:], 2)[:2]
        offset, count = struct.unpack_from("<HH", body, 21)
        visitor = self.admit(body[:4], body[4], person)
        if not visitor:
            self.wire.send(message.peer, NO_SEAT_LEFT, self.table)
            return
        visitor.peer = message.peer
        visitor.silent_ms = 0
        visitor.action = count, moves
        self._send(visitor, visitor.next_piece(body[5:17], body[17:21], offset))

    def _send(self, visitor: Visitor, piece: bytes) -> None:
        self.wire.send(visitor.peer, PIECE, self.table, bytes((self.missing,)) + piece)
