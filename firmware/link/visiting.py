"""A guest's side of the wire: it finds a table, says which papers it has, and pieces the next together."""

import struct

from ...engine import games
from ...engine.chance import mix
from ...engine.game import NOBODY
from ...engine.native import const
from .. import players
from . import LINKED, VISITING, Link, papers
from .reading import plain
from .wire import INVITATION, NO_SEAT_LEFT, PIECE, POLL_MS, SILENCE_MS, STATUS, VERSION, Wire, digest

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ..console import Console
    from .relay import Relay
    from .wire import Message

# Why there is no seat, for the phrase `together.refusal.N`.
OTHER_VERSION = const(1)
NO_SUCH_GAME = const(2)
FULL = const(3)

_STATUS_MS = const(300)
_RETRY_MS = const(120)  # while an action or a paper is on its way
_LOYAL_MS = const(1000)  # for the table that holds this console's seat to speak up, before any other
_NOTHING = const(b"\0\0\0\0")
_VISIT = const("visit")  # the setting that holds the table, the token, whether to watch, and what was kept


def random_number(console: "Console") -> bytes:
    system = console.system
    return struct.pack("<I", mix(mix(system.entropy(), system.entropy()), system.ticks_ms()))


def own_person(console: "Console") -> "list[Any]":
    current = players.current(console)
    return [players.name_of(console, current).decode(), players.face_of(console, current)]


class Visiting(Link):
    relies_on_peer = True

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        table, token, watches, kept = console.setting(_VISIT) or ("", "", 0, "")
        self.watches: int = watches
        self.table, self._token = bytes.fromhex(table), bytes.fromhex(token)
        self.refusal = 0
        self.wanted_game = ""
        self.silent_ms = SILENCE_MS
        #: The latest of each kind.
        self.papers = [b"", b"", b""]
        self.relay: "Relay | None" = None
        self.has_heard_of_another = False
        self._stays = False
        self._loyal_ms = _LOYAL_MS if table and not kept else 0
        self._has = [_NOTHING, _NOTHING, bytes.fromhex(kept) or _NOTHING]
        self._fetching, self._pieces = _NOTHING, b""
        self._wire = Wire(console.system)
        self.peer = -1  # the host, once it has been heard
        self._since_status_ms = 0
        self._person = papers.write_person(*own_person(console))

    def work(self, elapsed: int) -> int:
        self.silent_ms = min(self.silent_ms + elapsed, SILENCE_MS)
        self._since_status_ms += elapsed
        self._loyal_ms = max(0, self._loyal_ms - elapsed)
        messages = self._wire.receive()
        for message in messages:
            is_own = message.table == self.table and message.version == VERSION
            if message.kind == INVITATION:
                self._consider(message, is_own)
            elif is_own and message.peer == self.peer:
                if message.kind == PIECE and message.body:
                    self._take_piece(message.body)
                elif message.kind == NO_SEAT_LEFT:
                    self.refusal = FULL
        relay = self.relay
        is_urgent = self._pieces or (relay and not relay.is_answered())
        if self._since_status_ms >= (_RETRY_MS if is_urgent else _STATUS_MS):
            self.send_status()
        if relay and self.silent_ms == SILENCE_MS:
            relay.missing = 1  # the host, without whom nothing is known of the others
        return 0 if messages else POLL_MS

    def is_quiet(self) -> bool:
        return self._wire.is_quiet()

    def stay(self) -> None:
        """Take up the game that has begun at this table, and join no other."""
        self._stays = True
        self.silent_ms = 0
        self.remember()

    def has_kept_game(self) -> bool:
        return self._has[papers.RECORD] != _NOTHING

    def note_kept(self) -> None:
        """Write the game that has been noted, and tell the host that it is safe here."""
        self._has[papers.RECORD] = digest(self.papers[papers.RECORD])
        self.papers[papers.RECORD] = b""
        self.remember(is_linked=False)
        self.send_status()

    def switch_between_seat_and_watching(self) -> None:
        self.watches ^= 1
        self.refusal = 0
        self.remember()

    def remember(self, is_linked: bool = True) -> None:
        """Store what is needed to come back to this seat."""
        kept = self._has[papers.RECORD].hex() if self.has_kept_game() else ""
        self.console.change_setting(_VISIT, [self.table.hex(), self._token.hex(), self.watches, kept])
        self.console.change_setting(LINKED, VISITING if is_linked else "")
        self.console.store.flush()

    def send_status(self) -> None:
        self._since_status_ms = 0
        if self.peer >= 0:
            count, moves = self.relay.action if self.relay else (-1, b"")
            head = self._token + bytes((self.watches,)) + b"".join(self._has) + self._fetching
            numbers = struct.pack("<HH", len(self._pieces), count & 0xFFFF)
            self._wire.send(self.peer, STATUS, self.table, head + numbers + papers.join(self._person, moves))

    def _consider(self, invitation: "Message", is_own: bool) -> None:
        if self.silent_ms < SILENCE_MS and not (is_own and self.peer < 0):
            return
        if not is_own and (self._stays or self._loyal_ms):
            self.has_heard_of_another = True
            return
        if invitation.version != VERSION:
            self.refusal = OTHER_VERSION
            return
        self.wanted_game = plain(invitation.body)
        if self.wanted_game not in games.GAMES:
            self.refusal = NO_SUCH_GAME
            return
        if not is_own:
            self.table, self._token = invitation.table, random_number(self.console)
            self.papers, self._has, self.refusal = [b"", b"", b""], [_NOTHING] * 3, 0
            self.remember()
        self.peer = invitation.peer
        self.send_status()

    def _take_piece(self, body: bytes) -> None:
        self.silent_ms = self.refusal = 0
        if self.relay:
            self.relay.missing = body[0] & ~(1 << self.relay.seat if self.relay.seat != NOBODY else 0)
        if len(body) <= 9:
            return
        wanted = body[1:5]
        total, offset = struct.unpack_from("<HH", body, 5)
        if wanted != self._fetching:
            self._fetching, self._pieces = wanted, b""
        is_whole = wanted in self._has or wanted == digest(self.papers[papers.RECORD])
        if is_whole or offset != len(self._pieces) or total > papers.LONGEST_PAPER:
            return
        self._pieces += body[9:]
        if len(self._pieces) >= total:
            paper, self._pieces = self._pieces, b""
            if digest(paper) == wanted and paper[0] <= papers.RECORD:
                self._take_paper(paper, wanted)
        self.send_status()

    def _take_paper(self, paper: bytes, its_digest: bytes) -> None:
        kind = paper[0]
        self.papers[kind] = paper
        if kind != papers.RECORD:  # which counts only once it has been kept
            self._has[kind] = its_digest
        if kind == papers.TURN and self.relay:
            self.relay.receive(paper)
