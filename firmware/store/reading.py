"""Reads a save back, in fixed memory. Nothing here writes."""

import json
import struct

from ...engine import games
from ...engine.chance import SEED_MASK
from ...engine.native import const
from ...engine.setup import EXPERT, FIRST_RIVAL, Setup
from . import files
from .checks import is_sound_tag
from .journal import ESCAPE, RESULT, SEATS, TAG, UNDO, Journal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

    from . import Store

_HELD_BACK = const(512)  # moves that a later undo might still take back
_UNDO_BYTES = const(4)
_RESULT_BYTES = const(6)
_LONGEST_STEP = const(256)


def open_save(folder: str, path: str) -> "Journal | None":
    """Check a save and its tail against their checksums, and describe the part that is good.

    Return None if a newer version wrote it. Raise ValueError if not even the set-up is good.
    """
    size = files.size(path)
    head, length, chain = files.read_head(path, size)
    if head is None:
        return None
    try:
        journal = Journal(folder, _setup_of(head), head.get("slot", "") + "")
        for name, value in head.get("tags", {}).items():
            _take_tag(journal, name, value)
        journal.serial = head["serial"] & 0xFFFFFFFF
        journal.counts = bool(head["counts"])
    except (AttributeError, KeyError, OverflowError, TypeError):
        raise ValueError("damaged")
    journal.rebase(length, chain)
    for _, journal.length, journal.chain in files.frames(path, length, size, chain):
        pass
    journal.damaged = journal.length < size
    if path.endswith(journal.slot + ".save"):
        _read_tail(journal, path[:-4] + "tail")
    journal.sound = not journal.damaged
    return journal


def _setup_of(head: "dict[str, Any]") -> Setup:
    setup = Setup(head["game"], bytes(list(head["seats"])), bytes(list(head["options"])), head["seed"])
    setup.first = head["first"] | 0
    for pile, decks in head["decks"].items():
        setup.decks[int(pile)] = [bytes.fromhex(deck) for deck in decks]
    if setup.game in games.GAMES:
        facts = games.facts(setup.game)
        players = len(setup.seats)
        if (
            facts.fewest_players <= players <= facts.most_players
            and _can_play(setup.game, setup.seats)
            and setup.first < players
            and setup.seed == setup.seed & SEED_MASK
            and len(setup.options) == len(facts.options)
            and all(value in option[1] for value, option in zip(setup.options, facts.options))
            and facts.playable(players, setup.options)
        ):
            return setup
    raise ValueError("damaged")


def _take_tag(journal: Journal, name: str, value: "Any") -> None:
    if not is_sound_tag(name, value, len(journal.first_seats)):
        raise ValueError("damaged")
    journal.tags[name] = value


def _can_play(game: str, seats: "bytes | bytearray") -> bool:
    rivals = games.facts(game).rivals
    return all(level <= EXPERT or 0 <= level - FIRST_RIVAL < rivals for level in seats)


def _read_tail(journal: Journal, path: str) -> None:
    size = files.size(path)
    at = 0
    for payload, end, chain in files.frames(path, 0, size):
        if at:
            journal.steps.extend(payload)
        elif len(payload) != 12:
            break
        else:
            serial, length, follows = struct.unpack("<III", payload)
            if (length, follows) != (journal.length, journal.chain):
                # Left from before the last fold or from another game; or else the save has lost its end.
                journal.damaged |= serial == journal.serial and length > journal.length
                return
        at = journal.tail_length = end
        journal.tail_chain = chain
    journal.written = len(journal.steps)
    journal.damaged |= at < size


class Reader:
    """Turns steps into the moves that stand, and gives the journal its tags.

    The other facts are complete once the last run has come.
    """

    def __init__(self, journal: Journal, path: str) -> None:
        self._journal = journal
        self._path = path
        self._held = bytearray()
        self.count = 0
        self.seats = journal.first_seats
        #: Each change of seats, after so many moves.
        self.seatings: "list[tuple[int, bytes]]" = []
        self.result = b""
        self.malformed = False

    def runs(self) -> "Iterator[bytearray]":
        """Yield the moves, some at a time."""
        journal = self._journal
        if journal.length:
            _, at, chain = files.read_head(self._path, journal.length)
            for payload, _, _ in files.frames(self._path, at, journal.length, chain):
                self._take(payload)
                held = self._held
                if len(held) > _HELD_BACK:
                    self._held = held[-_HELD_BACK:]
                    yield held[:-_HELD_BACK]
        self._take(bytes(journal.steps))
        yield self._held

    def moves(self) -> "Iterator[int]":
        for run in self.runs():
            yield from run

    def _take(self, steps: bytes) -> None:
        at = 0
        while at < len(steps) and not self.malformed:
            end = steps.find(b"\xff", at)
            if end < 0:
                end = len(steps)
            self._held.extend(steps[at:end])
            self.count += end - at
            at = end + 2
            if end < len(steps):
                at += self._take_escaped(steps[end + 1 : at + _LONGEST_STEP])

    def _take_escaped(self, step: bytes) -> int:
        """Act on what follows an ESCAPE, and return the length of its arguments."""
        kind = step[0] if step else -1
        players = len(self.seats)
        if kind == ESCAPE:
            self._held.append(ESCAPE)
            self.count += 1
            return 0
        if kind == UNDO and len(step) > _UNDO_BYTES:
            undone = self.count - struct.unpack_from("<I", step, 1)[0]
            if 0 <= undone <= len(self._held):
                self._held = self._held[: len(self._held) - undone]
                self.count -= undone
                self.seatings = [(min(count, self.count), seats) for count, seats in self.seatings]
                self._journal.tags["helped"] = 1  # format 1 has no tag to say so
                return _UNDO_BYTES
        if (
            kind == SEATS
            and len(step) > players
            and _can_play(self._journal.setup.game, step[1 : 1 + players])
        ):
            self.seats = step[1 : 1 + players]
            self.seatings.append((self.count, self.seats))
            self._journal.tags["helped"] = 1
            return players
        if kind == RESULT and len(step) > _RESULT_BYTES:
            self.result = step[1 : 1 + _RESULT_BYTES]
            return _RESULT_BYTES
        if kind == TAG and len(step) > 1 and len(step) >= 2 + step[1]:
            try:
                name, value = json.loads(step[2 : 2 + step[1]].decode())
                _take_tag(self._journal, name + "", value)
                return 1 + step[1]
            except (TypeError, ValueError):
                pass
        self.malformed = True
        return 0


def current_moves(store: "Store") -> "Iterator[int]":
    """Yield the open game's moves, as far as the flash will give them."""
    try:
        if store.journal:
            yield from Reader(store.journal, files.locate(store.folder, store.journal)).moves()
    except (OSError, ValueError):
        store.report_failure()
